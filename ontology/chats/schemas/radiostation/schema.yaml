name: radiostation
kinds:
  person: {open: true}
domains:
  request:
    slots:
      song: {description: "track the listener wants played", open: true}
      dedicatee: {description: "who it is played for", kind: person}
      day: {description: "day it should air", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  advert:
    slots:
      business: {description: "company being advertised", open: true}
      length: {description: "spot length in seconds", values: ["10", "20", "30", "60"]}
      day: {description: "first day on air", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  interview:
    slots:
      guest: {description: "person coming on the show", kind: person}
      topic: {description: "what they will talk about", open: true}
      day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "on-air time", open: true, values: ["08:10", "17:45"]}
