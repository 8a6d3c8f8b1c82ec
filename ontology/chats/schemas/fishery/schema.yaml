name: fishery
kinds:
  water: {open: true, values: [Top Pool, Long Lake]}
domains:
  ticket:
    slots:
      lake: {description: "water to be fished", kind: water}
      day: {description: "day of fishing", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      anglers: {description: "number fishing", type: number, open: true}
  boat:
    slots:
      water: {description: "lake the boat is on", kind: water}
      day: {description: "day afloat", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      launch: {description: "time the boat goes out", type: time, open: true}
      motor: {description: "outboard wanted", values: [yes, no]}
  smokehouse:
    slots:
      fish: {description: "catch to be smoked", values: [trout, salmon, eel]}
      count: {description: "how many fish", type: number, open: true}
      collect: {description: "day it's picked up", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
