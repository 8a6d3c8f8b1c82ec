name: campsite
domains:
  pitch:
    slots:
      unit: {values: [tent, caravan, motorhome]}
      arrival: {kind: day}
      nights: {type: number, open: true}
      people: {type: number, open: true}
      electricity: {values: [yes, no]}
  canoe:
    slots:
      day: {}
      time: {open: true, values: ["10:00", "14:30"]}
      people: {type: number, open: true}
  shop:
    slots:
      item: {open: true, values: [firewood, milk]}
      day: {}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
