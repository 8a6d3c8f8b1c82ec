name: tyrefitter
domains:
  fitting:
    slots:
      tyre_size: {description: size printed on the tyre wall, open: true}
      qty: {description: tyres to replace, values: ["1", "2", "3", "4"]}
      season: {description: type of tyre, values: [summer, winter, all-season]}
      tier: {description: price range, values: [budget, mid-range, premium]}
      brand: {description: tyre maker, open: true, values: [Michelin, Pirelli]}
      locking_key: {description: driver has the key for the locking wheel nuts, values: [yes, no]}
      place: {description: where the fitter meets the car, open: true}
      earliest: {description: earliest time the fitter may come, type: time, open: true}
      latest: {description: latest time the fitter may come, type: time, open: true}
