name: zoo
kinds:
  beast: {values: [giraffe, penguin, lemur, tiger]}
  person: {open: true}
domains:
  admission:
    slots:
      date: {description: "date of the visit", open: true}
      adults: {description: "grown-up tickets", type: number, open: true}
      children: {description: "child tickets", type: number, open: true}
  encounter:
    slots:
      animal: {description: "animal met up close", kind: beast}
      participant: {description: "who goes behind the scenes", kind: person}
      date: {description: "date of the experience", open: true}
      time: {description: "time to meet the keeper", type: time, open: true}
  sponsorship:
    slots:
      animal: {description: "animal adopted for a year", kind: beast}
      name: {description: "name on the adoption certificate", kind: person}
      address: {description: "where the pack is sent", open: true}
