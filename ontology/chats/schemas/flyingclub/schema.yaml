name: flyingclub
kinds:
  person: {open: true}
domains:
  trial:
    slots:
      student: {description: "person taking the controls", kind: person}
      aircraft: {description: "what they fly in", values: [glider, light plane, helicopter]}
      date: {description: "date of the flight", open: true}
      takeoff: {description: "take-off time", type: time, open: true}
  exam:
    slots:
      candidate: {description: "who sits the ground exam", kind: person}
      paper: {description: "subject examined", values: [air law, meteorology, navigation]}
      date: {description: "date of the sitting", open: true}
  hangar:
    slots:
      registration: {description: "tail number of the aircraft stored", open: true, values: ["G-ABCD", "N123X"]}
      from: {description: "first date under cover", open: true}
      nights: {description: "nights stored", type: number, open: true}
