name: marketstalls
kinds:
  business: {open: true}
  site: {open: true, values: [Corn Square, Riverside]}
domains:
  pitch:
    slots:
      trader: {description: "stallholder's trading name", kind: business}
      goods: {description: "what the stall sells", open: true, values: [cheese, candles]}
      market: {description: "which market", kind: site}
      day: {description: "trading day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  gazebo:
    slots:
      size: {description: "canopy size", values: [small, large]}
      site: {description: "market where it's put up", kind: site}
      day: {description: "day it is hired", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      tables: {description: "trestles with it", open: true, values: ["1", "3"]}
  busking:
    slots:
      act: {description: "performer's name", kind: business}
      location: {description: "market they play at", kind: site}
      day: {description: "day of the performance", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      start: {description: "when the set begins", open: true, values: ["11:00", "14:00"]}
