name: skiphire
kinds:
  site: {open: true}
  weekday: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
domains:
  skip:
    slots:
      size: {description: "capacity of the skip", values: [mini, midi, builders]}
      address: {description: "site the skip is left at", kind: site}
      drop: {description: "day we leave it", kind: weekday}
      collect: {description: "day we take it away", kind: weekday}
      waste: {description: "what is going in it", open: true}
  aggregate:
    slots:
      material: {description: "loose material ordered", values: [sand, gravel, topsoil]}
      tonnes: {description: "tonnes ordered", type: number, open: true}
      address: {description: "where it's tipped", kind: site}
      day: {description: "tipping day", kind: weekday}
  permit:
    slots:
      street: {description: "road named on the council licence", open: true}
      applicant: {description: "licence holder", open: true}
