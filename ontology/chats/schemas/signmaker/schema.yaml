name: signmaker
kinds:
  text: {open: true}
  paint: {open: true, values: [navy, cream]}
  place: {open: true}
domains:
  shopfront:
    slots:
      wording: {description: "text on the fascia sign", kind: text}
      colour: {description: "background colour", kind: paint}
      lit: {description: "illuminated or not", values: [yes, no]}
      address: {description: "premises where it is mounted", kind: place}
      date: {description: "mounting date", open: true}
  banner:
    slots:
      text: {description: "what the banner says", kind: text}
      colour: {description: "banner colour", kind: paint}
      quantity: {description: "number of banners", type: number, open: true}
      shipto: {description: "where banners are sent", kind: place}
      needed: {description: "date they must arrive", open: true}
