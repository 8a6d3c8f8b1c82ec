name: boatyard
kinds:
  weekday: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
domains:
  mooring:
    slots:
      boat: {description: "Name of the vessel taking the berth", open: true}
      arrival: {description: "day the boat comes in", kind: weekday}
      nights: {description: "how many nights alongside", type: number, open: true}
      power: {description: "Is shore electricity needed?", values: [yes, no]}
  liftout:
    slots:
      boat: {description: "vessel to be craned ashore", open: true, values: [Sea Wren, Halcyon]}
      day: {description: "day of the lift", kind: weekday}
      time: {description: "when the crane is booked", open: true, values: ["08:00", "14:30"]}
  repair:
    slots:
      fault: {description: "what is wrong, in the owner's words", open: true}
      hull: {description: "hull material", values: [wood, fibreglass, steel]}
      day: {description: "day the shipwright starts", kind: weekday}
