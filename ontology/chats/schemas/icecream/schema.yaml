name: icecream
domains:
  scoop:
    slots:
      flavour: {description: ice cream flavour, open: true, values: [vanilla, chocolate]}
      scoops: {description: number of scoops, type: number, open: true}
      holder: {description: what it is served in, values: [cone, cup]}
      sauce: {description: sauce on the ice cream}
      sprinkles: {description: add sprinkles, values: [yes, no]}
  waffle:
    slots:
      sauce: {description: sauce on the waffle}
      fruit: {description: fruit on the waffle, open: true}
      cream: {description: whipped cream on the waffle, values: [yes, no]}
kinds:
  sauce: {values: [caramel, fudge, raspberry, maple]}
