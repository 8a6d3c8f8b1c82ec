name: cobbler
kinds:
  weekday: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
domains:
  repair:
    slots:
      footwear: {description: "the shoes brought in", open: true, values: [brogues, boots]}
      job: {description: "work needed", values: [heels, soles, stitching, stretching]}
      dropoff: {description: "day they're left with us", kind: weekday}
      pickup: {description: "day they're fetched", kind: weekday}
  engraving:
    slots:
      object: {description: "thing to be engraved", open: true}
      text: {description: "words to engrave", open: true}
      ready: {description: "day it's wanted", kind: weekday}
  bespoke:
    slots:
      customer: {description: "whose feet are measured", open: true}
      day: {description: "measuring day", kind: weekday}
      time: {description: "measuring appointment", open: true, values: ["10:00", "14:30"]}
