name: pondcare
domains:
  cleanout:
    slots:
      litres: {description: how much water the pond holds, type: number, open: true}
      trouble: {description: what is wrong with the pond, values: [algae, sludge, leak, overgrown]}
      has_fish: {description: fish live in the pond, values: [yes, no]}
      addr: {description: where the pond is, open: true}
      day: {description: day of the clean}
  planting:
    slots:
      plant: {description: water plant to put in, open: true, values: [water lily, iris]}
      pots: {description: number of pots, type: number, open: true}
      addr: {description: where the planting is done, open: true}
      day: {description: planting day}
  netting:
    slots:
      against: {description: what the net keeps out, values: [herons, leaves, cats]}
      day: {description: day the net is fitted}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
