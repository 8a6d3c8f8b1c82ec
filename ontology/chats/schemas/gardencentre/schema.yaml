name: gardencentre
domains:
  plants:
    slots:
      plant: {description: the plant ordered, open: true}
      quantity: {description: number of plants, type: number, open: true}
      pot_size: {description: size of pot they come in, values: [small, medium, large]}
      address: {description: where the plants are delivered, open: true}
      date: {description: when the plants are delivered, open: true}
  gardener:
    slots:
      task: {description: work for the gardener, values: [mowing, pruning, weeding, planting]}
      address: {description: where the garden is, open: true}
      date: {description: when the gardener comes, open: true}
      hours: {description: hours of work booked, type: number, open: true}
  toolhire:
    slots:
      tool: {description: machine or tool to hire, open: true, values: [rotavator, strimmer]}
      date: {description: when the tool is needed, open: true}
