name: solarinstaller
kinds:
  place: {open: true}
domains:
  survey:
    slots:
      address: {description: "property whose roof we inspect", kind: place}
      day: {description: "surveyor's day", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {description: "surveyor's arrival", type: time, open: true}
      roof: {description: "roof covering", values: [tile, slate, flat]}
  quote:
    slots:
      panels: {description: "panels to price up", open: true, values: ["8", "16"]}
      battery: {description: "include storage battery", values: [yes, no]}
      budget: {description: "most the customer will spend", open: true}
  charger:
    slots:
      location: {description: "where the EV charge point is fitted", kind: place}
      car: {description: "vehicle it will charge", open: true, values: [Leaf, "Model 3"]}
      day: {description: "fitting day", values: [monday, tuesday, wednesday, thursday, friday]}
