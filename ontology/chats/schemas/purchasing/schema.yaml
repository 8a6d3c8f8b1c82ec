name: purchasing
domains:
  order:
    slots:
      item: {description: what the company is buying, open: true}
      qty: {description: how many, type: number, open: true}
      supplier: {description: firm the order is placed with, open: true}
      cost_centre: {description: team whose budget pays, values: [sales, engineering, finance, facilities]}
      needed_by: {description: date the goods must arrive, open: true}
  vendor:
    slots:
      name: {description: firm being added to the approved list, open: true}
      currency: {description: currency they are paid in, values: [gbp, eur, usd]}
      nda: {description: have they signed a confidentiality agreement, values: ["yes", "no"]}
  tender:
    slots:
      item: {description: what bids are invited for, open: true}
      closes: {description: closing date for bids, open: true}
      min_bids: {description: fewest bids required, type: number, open: true}
