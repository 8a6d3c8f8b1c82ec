name: deli
domains:
  platter:
    slots:
      kind: {description: type of sharing platter, values: [charcuterie, cheese, mezze, seafood]}
      serves: {description: people the platter feeds, type: number, open: true}
      bread: {description: add bread, values: [yes, no]}
      day: {description: day the platter is ready}
      ready_by: {description: time the platter is ready, type: time, open: true}
      name: {description: name on the platter order, open: true}
  counter:
    slots:
      product: {description: cheese or meat to put aside, open: true, values: [brie, salami]}
      grams: {description: weight in grams, type: number, open: true}
      cut: {description: how it is cut, values: [thin slices, thick slices, one piece]}
      day: {description: day the counter order is picked up}
      name: {description: name on the counter order, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
