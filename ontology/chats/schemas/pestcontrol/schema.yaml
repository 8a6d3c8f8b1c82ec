name: pestcontrol
kinds:
  property: {open: true}
domains:
  treatment:
    slots:
      pest: {description: "creature causing the problem", values: [rats, mice, wasps, bedbugs, moths]}
      address: {description: "infested property", kind: property}
      area: {description: "part of the building affected", open: true, values: [loft, kitchen]}
      day: {description: "technician's visit", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      pets: {description: "are there pets on the premises", values: [yes, no]}
  proofing:
    slots:
      address: {description: "building to be sealed against pests", kind: property}
      day: {description: "day of the sealing work", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {open: true, values: ["08:30", "13:00"]}
  report:
    slots:
      recipient: {description: "who gets the written report", open: true}
      email: {description: "where to email it", open: true}
