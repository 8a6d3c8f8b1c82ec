name: bakery
domains:
  cake:
    slots:
      flavour: {description: cake flavour, open: true, values: [chocolate, vanilla]}
      size: {description: cake size, values: [small, medium, large]}
      inscription: {description: text piped on top, open: true}
      gluten_free: {description: must the cake be gluten free, values: [yes, no]}
      day: {description: day the cake is collected}
  bread:
    slots:
      loaf: {description: type of bread, values: [sourdough, rye, wholemeal, baguette]}
      quantity: {description: number of loaves, type: number, open: true}
      day: {description: day the bread is collected}
  class:
    slots:
      student: {description: name of the person attending the baking class, open: true}
      day: {description: day of the class}
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday]}
