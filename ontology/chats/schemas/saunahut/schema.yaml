name: saunahut
domains:
  sauna:
    slots:
      day: {description: day of the sauna}
      from: {description: sauna start, type: time, open: true}
      bathers: {description: people in the sauna, type: number, open: true}
      spot: {description: location of the sauna}
  firepit:
    slots:
      day: {description: day the fire pit is reserved}
      lit_at: {description: when the fire is lit, type: time, open: true}
      people: {description: people round the fire, type: number, open: true}
      spot: {description: location of the fire pit}
  snowshoes:
    slots:
      day: {description: day of the snowshoe hire}
      pairs: {description: pairs of snowshoes, type: number, open: true}
      spot: {description: where the snowshoes are handed out}
      hirer: {description: who signs for the snowshoes, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  spot: {values: [lakeside, forest, hilltop, village]}
