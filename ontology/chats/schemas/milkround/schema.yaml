name: milkround
domains:
  milk:
    slots:
      type: {description: kind of milk, values: [whole, semi-skimmed, skimmed, oat]}
      pints: {description: pints in each drop, type: number, open: true}
      glass: {description: in glass bottles, values: [yes, no]}
      day: {description: day the milk comes}
      spot: {description: where the milk is left, open: true}
      by: {description: latest time for the milk to arrive, values: ["05:00", "06:00", "07:00", "08:00"]}
  eggs:
    slots:
      count: {description: number of eggs, type: number, open: true}
      day: {description: day the eggs come}
      spot: {description: where the eggs are left, open: true}
  juice:
    slots:
      flavour: {description: juice flavour, open: true, values: [orange, apple]}
      bottles: {description: bottles of juice, type: number, open: true}
      day: {description: day the juice comes}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
