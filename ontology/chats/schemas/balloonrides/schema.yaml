name: balloonrides
kinds:
  place: {open: true, values: [Ashton Court, Victoria Park]}
domains:
  flight:
    slots:
      launch: {description: "Field the balloon takes off from", kind: place}
      date: {description: "Date of the ascent", open: true}
      passengers: {description: "People in the basket", type: number, open: true}
      champagne: {description: "Toast on landing", values: [yes, no]}
  shuttle:
    slots:
      from: {description: "Where the minibus picks you up", kind: place, open: true}
      to: {description: "Where the minibus sets you down", kind: place, open: true}
      time: {description: "Pick-up time", open: true, values: ["05:30", "17:00"]}
      riders: {description: "Seats on the minibus", type: number, open: true}
  picnic:
    slots:
      date: {description: "Date the hamper is wanted", open: true}
      diet: {description: "Dietary style", values: [standard, vegetarian, vegan]}
