name: datacentre
kinds:
  person: {open: true}
  cabinet: {open: true, values: ["A12", "C07"]}
domains:
  access:
    slots:
      engineer: {description: "person to be badged in", kind: person}
      date: {description: "date of the site visit", open: true}
      time: {description: "arrival at security", open: true, values: ["08:00", "22:00"]}
      rack: {description: "cabinet they'll work on", kind: cabinet}
  remotehands:
    slots:
      task: {description: "what our technician should do", open: true}
      cabinet: {description: "rack the job is in", kind: cabinet}
      priority: {description: "urgency", values: [low, normal, urgent]}
  shipment:
    slots:
      boxes: {description: "inbound parcels", type: number, open: true}
      date: {description: "date they arrive", open: true}
      owner: {description: "who will claim them", kind: person}
