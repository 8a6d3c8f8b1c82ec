name: burgercounter
domains:
  burger:
    slots:
      patty: {description: what the burger is made of, values: [beef, chicken, fish, veggie]}
      qty: {description: how many burgers, type: number, open: true}
      cheese: {description: with cheese, values: [yes, no]}
      sauce: {description: sauce in the burger, open: true, values: [ketchup, mayo]}
  fries:
    slots:
      size: {description: portion size}
      dip: {description: sauce to dip the fries in, open: true}
  shake:
    slots:
      flavor: {description: milkshake flavor, values: [vanilla, chocolate, strawberry, banana]}
      size: {description: milkshake size}
      qty: {description: how many shakes, type: number, open: true}
kinds:
  size: {values: [small, medium, large]}
