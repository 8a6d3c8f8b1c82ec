name: fishmonger
domains:
  fresh:
    slots:
      species: {description: fish ordered from the slab, open: true, values: [cod, salmon, sea bass]}
      portions: {description: number of portions of fresh fish, type: number, open: true}
      prep: {description: how the fish is prepared, values: [whole, filleted, steaks, butterflied]}
      skin_on: {description: leave the skin on, values: [yes, no]}
      day: {description: day the fresh fish is wanted}
  smoked:
    slots:
      species: {description: fish from the smokehouse, open: true, values: [cod, salmon, sea bass]}
      packs: {description: number of smoked packs, type: number, open: true}
      day: {description: day the smoked packs are wanted}
  oysters:
    slots:
      count: {description: number of oysters, type: number, open: true}
      shucked: {description: opened by the shop, values: [yes, no]}
      day: {description: day the oysters are wanted}
      time: {description: when the oysters are picked up, type: time, open: true}
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday]}
