name: creamery
domains:
  tasting:
    slots:
      day: {description: day of the cheese tasting}
      time: {description: time of the tasting, type: time, open: true}
      guests: {description: people at the tasting, type: number, open: true}
      name: {description: name on the tasting, open: true}
  making:
    slots:
      day: {description: day of the cheesemaking course}
      cheese: {description: cheese made on the course}
      students: {description: people on the course, type: number, open: true}
      name: {description: name on the course booking, open: true}
  wheels:
    slots:
      cheese: {description: cheese bought as whole wheels}
      number: {description: wheels reserved, type: number, open: true}
      day: {description: day the wheels are collected}
      collector: {description: who collects the wheels, open: true}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
  cheese: {values: [cheddar, brie, blue, gouda, goat]}
