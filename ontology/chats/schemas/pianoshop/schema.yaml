name: pianoshop
kinds:
  place: {open: true}
  model: {values: [upright, grand]}
domains:
  tuning:
    slots:
      address: {description: "where the piano is", kind: place}
      day: {description: "tuner's visit", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {open: true, values: ["09:00", "14:00"]}
      instrument: {description: "type of piano to tune", kind: model}
  rental:
    slots:
      model: {description: "piano to be hired", values: [upright, grand, digital]}
      months: {description: "length of hire in months", open: true, values: ["3", "12"]}
      venue: {description: "where the hired piano goes", kind: place}
      day: {description: "delivery day", values: [monday, tuesday, wednesday, thursday, friday]}
  showroom:
    slots:
      visitor: {description: "who is coming to try pianos", open: true}
      day: {description: "day they visit", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {open: true, values: ["10:30", "16:00"]}
