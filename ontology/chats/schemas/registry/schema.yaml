name: registry
kinds:
  person: {open: true}
  date: {open: true}
domains:
  birth:
    slots:
      baby: {description: "Child's name as it will be registered", kind: person}
      born: {description: "Date the child was born", kind: date}
      appointment: {description: "Date the parents come in", kind: date}
      time: {description: "Time of the registration", type: time, open: true}
  certificate:
    slots:
      subject: {description: "Person named on the copy certificate", kind: person}
      type: {description: "Which certificate", values: [birth, marriage, death]}
      copies: {description: "Number of copies", values: ["1", "2", "3", "4", "5"]}
  namechange:
    slots:
      current: {description: "Name used now", kind: person}
      new: {description: "Name to be taken", kind: person}
      date: {description: "Date of signing the deed", kind: date}
