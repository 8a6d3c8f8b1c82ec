name: boardgamecafeb
domains:
  table:
    slots:
      players: {description: size of the group, type: number, open: true}
      day: {description: day of the visit}
      start: {description: when the table booking begins, type: time, open: true}
      end: {description: when the table booking finishes, type: time, open: true}
      game: {description: game to have waiting on the table, open: true}
      teach: {description: staff should explain the rules, values: [yes, no]}
  shop:
    slots:
      game: {description: game to buy, open: true}
      day: {description: day the purchase is collected}
      giftwrap: {description: wrap it as a present, values: [yes, no]}
  snacks:
    slots:
      dish: {description: food brought to the table, values: [nachos, toasties, cake, popcorn]}
      servings: {description: number of servings, type: number, open: true}
      time: {description: when the food is brought, type: time, open: true}
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday, sunday]}
