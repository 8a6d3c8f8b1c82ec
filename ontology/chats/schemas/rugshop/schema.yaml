name: rugshop
domains:
  rug:
    slots:
      shape: {description: outline of the rug, values: [rectangle, round, runner, oval]}
      fibre: {description: what the rug is made from, values: [wool, jute, silk, synthetic]}
      length_cm: {description: rug length, type: number, open: true}
      width_cm: {description: rug width, type: number, open: true}
      design: {description: name of the pattern, open: true}
  underlay:
    slots:
      length_cm: {description: underlay length, type: number, open: true}
      width_cm: {description: underlay width, type: number, open: true}
      floor: {description: surface it lies on, values: [wood, tile, carpet]}
  hometrial:
    slots:
      design: {description: pattern borrowed to try at home, open: true}
      drop_day: {description: day the trial rug is brought, kind: day}
      fetch_day: {description: day the trial rug is taken back, kind: day}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
