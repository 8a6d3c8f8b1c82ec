name: treesurgeon
kinds:
  species: {open: true, values: [oak, leylandii]}
  place: {open: true}
domains:
  pruning:
    slots:
      tree: {description: "species to be cut back", kind: species}
      address: {description: "garden the tree stands in", kind: place}
      date: {description: "date of the work", open: true}
      protected: {description: "is it under a preservation order", values: [yes, no]}
  logs:
    slots:
      wood: {description: "type of firewood", values: [hardwood, softwood, kindling]}
      bags: {description: "bulk bags", values: ["1", "2", "3", "4", "5"]}
      address: {description: "delivery address", kind: place}
      date: {description: "delivery date", open: true}
  sapling:
    slots:
      species: {description: "young tree to plant", kind: species}
      count: {description: "how many to plant", type: number, open: true}
      date: {description: "planting date", open: true}
