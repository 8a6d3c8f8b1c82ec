name: espressobar
domains:
  drink:
    slots:
      type: {description: which coffee, values: [latte, cappuccino, americano, espresso, mocha, flat white]}
      size: {description: cup size, values: [small, medium, large]}
      milk: {description: kind of milk, values: [whole, skim, oat, soy, almond]}
      decaf: {description: without caffeine, values: [yes, no]}
      sugars: {description: spoons of sugar, type: number, open: true}
      name: {description: name on the cup, open: true}
  pastry:
    slots:
      item: {description: what to eat, open: true, values: [croissant, muffin]}
      warmed: {description: heat it up, values: [yes, no]}
      name: {description: who the pastry is for, open: true}
