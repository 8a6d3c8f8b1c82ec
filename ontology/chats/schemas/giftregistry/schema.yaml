name: giftregistry
domains:
  list:
    slots:
      host: {description: person or couple whose gift list it is, open: true}
      event: {description: what is being celebrated, values: [wedding, baby shower, housewarming, retirement]}
      event_date: {description: date of the celebration, open: true}
      close_date: {description: last date guests can buy, open: true}
      public: {description: anyone can find the list by searching, values: [yes, no]}
      home: {description: address of the host, open: true}
  dispatch:
    slots:
      date: {description: date the bought gifts are delivered, open: true}
      address: {description: where the gifts are delivered, open: true}
      signer: {description: who signs for the delivery, open: true}
      wrap: {description: wrapping for the gifts, values: [paper, fabric, box, unwrapped]}
