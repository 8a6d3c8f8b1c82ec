name: airline
kinds:
  city: {open: true, values: [London, Madrid]}
domains:
  flight:
    slots:
      origin: {kind: city, description: city of departure}
      destination: {kind: city, description: city of arrival}
      date: {description: date of travel, open: true}
      cabin: {description: class of travel, values: [economy, premium, business]}
      passengers: {description: number of travellers, type: number, open: true}
  lounge:
    slots:
      airport: {kind: city, description: city whose airport lounge is wanted}
      date: {description: date of the lounge visit, open: true}
      guests: {description: number of lounge passes, type: number, open: true}
  baggage:
    slots:
      reference: {description: booking code to add luggage to, open: true}
      bags: {description: checked bags, values: [1, 2, 3, 4]}
