name: wedding
domains:
  ceremony:
    slots:
      date: {description: date of the ceremony, open: true}
      time: {description: start of the ceremony, type: time, open: true}
      venue: {description: where the vows are said, open: true, values: [Town Hall, St Mary's]}
      guests: {description: guests at the ceremony, type: number, open: true}
  reception:
    slots:
      venue: {description: where the party is held, open: true}
      guests: {description: guests at the reception, type: number, open: true}
      meal: {description: style of meal, values: [buffet, seated, barbecue]}
  photographer:
    slots:
      date: {description: date of the shoot, open: true}
      location: {kind: venue, description: where the photos are taken, open: true}
      video: {description: whether filming is included, values: [yes, no]}
kinds:
  venue: {open: true}
