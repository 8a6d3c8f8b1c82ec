name: marketplace
domains:
  listing:
    slots:
      title: {description: headline of the item the user is selling, open: true}
      category: {description: section it is listed in}
      ask: {description: asking price, type: number, open: true}
      floor: {description: lowest offer the seller would take, type: number, open: true}
      town: {description: where the item for sale is, open: true}
      ends_at: {description: time the listing closes, type: time, open: true}
      will_ship: {description: seller is willing to send it, values: [yes, no]}
  alert:
    slots:
      keywords: {description: what the user wants to be told about when it is listed, open: true}
      category: {description: section to watch}
      max: {description: highest price for the alert, type: number, open: true}
      town: {description: town to search around, open: true}
kinds:
  category: {values: [furniture, electronics, clothing, toys, garden, books]}
