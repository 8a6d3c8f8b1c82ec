name: monastery
kinds:
  weekday: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  person: {open: true}
domains:
  retreat:
    slots:
      theme: {description: "kind of retreat", values: [silent, meditation, walking]}
      arrival: {description: "day the guest arrives", kind: weekday}
      nights: {description: "nights in the guest wing", type: number, open: true}
      guest: {description: "name of the retreatant", kind: person}
  candle:
    slots:
      for: {description: "person the candle is lit for", kind: person}
      intention: {description: "what is being prayed for", open: true}
      day: {description: "day it is lit", kind: weekday}
  lift:
    slots:
      station: {description: "railway station we meet you at", open: true}
      day: {description: "day of the lift", kind: weekday}
      time: {description: "when the train gets in", open: true, values: ["12:10", "17:45"]}
