name: courier
kinds:
  place: {open: true}
  person: {open: true}
domains:
  collection:
    slots:
      address: {description: "where the rider picks up", kind: place}
      contact: {description: "who hands the item over", kind: person}
      time: {description: "ready from", open: true, values: ["09:00", "16:30"]}
      item: {description: "what is being sent", open: true}
  dropoff:
    slots:
      address: {description: "where it must be delivered", kind: place}
      recipient: {description: "who receives it", kind: person}
      deadline: {description: "latest delivery time", open: true, values: ["12:00", "17:00"]}
      signature: {description: "must it be signed for", values: [yes, no]}
  invoice:
    slots:
      payer: {description: "person to be billed", kind: person}
      address: {description: "billing address", kind: place}
