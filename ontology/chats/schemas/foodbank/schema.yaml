name: foodbank
kinds:
  person: {open: true}
  place: {open: true}
domains:
  parcel:
    slots:
      name: {description: "person the food parcel is for", kind: person}
      household: {description: "people living in the home", type: number, open: true}
      address: {description: "where to bring it", kind: place}
      day: {description: "delivery day", values: [monday, tuesday, wednesday, thursday, friday]}
  donation:
    slots:
      goods: {description: "what is being given", open: true, values: [tinned soup, nappies]}
      from: {description: "where we collect the gift", kind: place}
      day: {description: "collection day", values: [monday, tuesday, wednesday, thursday, friday]}
  shift:
    slots:
      helper: {description: "volunteer's name", kind: person}
      role: {description: "job on the shift", values: [driving, sorting, front desk]}
      day: {description: "day of the shift", values: [monday, tuesday, wednesday, thursday, friday]}
      start: {description: "time they can begin", open: true, values: ["09:00", "13:30"]}
