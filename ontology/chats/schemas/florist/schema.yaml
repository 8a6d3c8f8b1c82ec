name: florist
kinds:
  person: {open: true}
domains:
  bouquet:
    slots:
      flower: {description: main flower, open: true, values: [roses, tulips]}
      colour: {description: colour scheme of the bouquet, values: [red, white, pink, yellow]}
      size: {description: how big the bouquet is, values: [small, medium, large]}
  card:
    slots:
      sender: {kind: person, description: who the greeting card is from}
      recipient: {kind: person, description: who the greeting card is addressed to}
      message: {description: words written in the card, open: true}
  delivery:
    slots:
      name: {kind: person, description: who takes in the flowers}
      address: {description: where the flowers go, open: true}
      date: {description: delivery date, open: true, values: [14 February, 4 June]}
      time: {description: latest time of delivery, type: time, open: true}
