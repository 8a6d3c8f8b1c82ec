name: hampers
domains:
  hamper:
    slots:
      theme: {description: what is in the hamper, values: [cheese, chocolate, breakfast, pamper, fruit]}
      alcohol: {description: include a bottle, values: [yes, no]}
      spend: {description: price per hamper, type: number, open: true}
      count: {description: how many hampers, type: number, open: true}
      for: {description: who receives the hamper, open: true}
      ship_to: {description: address for the hamper, open: true}
  card:
    slots:
      to: {description: person the greeting card is addressed to, open: true}
      from: {description: who signs the card, open: true}
      wording: {description: text inside the card, open: true}
      count: {description: how many cards, type: number, open: true}
  invoice:
    slots:
      payer: {description: person or company billed, open: true}
      address: {description: billing address, open: true}
