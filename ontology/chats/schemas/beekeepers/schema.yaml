name: beekeepers
kinds:
  place: {open: true}
  tel: {open: true}
domains:
  swarm:
    slots:
      address: {description: "where the bees have settled", kind: place}
      spot: {description: "what they are clustered on", open: true, values: [hedge, chimney]}
      phone: {description: "number to call back", kind: tel}
  course:
    slots:
      learner: {description: "person enrolled", open: true}
      day: {description: "day at the teaching apiary", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      suit: {description: "needs to borrow a bee suit", values: [yes, no]}
  honey:
    slots:
      type: {description: "kind of honey", values: [runny, set, comb]}
      jars: {description: "jars ordered", type: number, open: true}
      address: {description: "where jars are dropped", kind: place}
      day: {description: "day of the drop", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      mobile: {description: "number for the delivery text", kind: tel}
