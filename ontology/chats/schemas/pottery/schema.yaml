name: pottery
kinds:
  person: {open: true}
domains:
  wheel:
    slots:
      student: {description: "who takes the throwing lesson", kind: person}
      level: {description: "experience with clay", values: [beginner, intermediate, advanced]}
      day: {description: "lesson day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "lesson start", type: time, open: true}
  firing:
    slots:
      owner: {description: "whose pots go in the kiln", kind: person}
      pieces: {description: "number of pots", type: number, open: true}
      type: {description: "kind of firing", values: [bisque, glaze, raku]}
      day: {description: "day the pots are dropped in", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  commission:
    slots:
      item: {description: "thing we are asked to make", open: true, values: [teapot, vase]}
      colour: {description: "its colour", open: true}
