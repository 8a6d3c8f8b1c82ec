name: notary
kinds:
  person: {open: true}
domains:
  signing:
    slots:
      client: {description: "person whose signature is witnessed", kind: person}
      document: {description: "the paper to be notarised", open: true, values: [affidavit, deed]}
      date: {description: "appointment date", open: true}
      time: {description: "appointment time", type: time, open: true}
  will:
    slots:
      testator: {description: "whose will is being drawn up", kind: person}
      executor: {description: "who will carry it out", kind: person}
      date: {description: "date of the drafting meeting", open: true}
  apostille:
    slots:
      document: {description: "paper to be legalised for use abroad", open: true}
      country: {description: "country it will be used in", open: true, values: [Spain, India]}
      speed: {description: "turnaround", values: [standard, express]}
