name: vineyard
kinds:
  person: {open: true}
domains:
  tasting:
    slots:
      day: {description: "day of the tasting", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "when it begins", type: time, open: true}
      party: {description: "people tasting", type: number, open: true}
  case:
    slots:
      wine: {description: "style of wine shipped", values: [red, white, rose, sparkling]}
      bottles: {description: "number of bottles", type: number, open: true}
      recipient: {description: "who it's sent to", kind: person}
      town: {description: "town it ships to", open: true}
  harvest:
    slots:
      picker: {description: "volunteer grape picker", kind: person}
      day: {description: "day of picking", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      lunch: {description: "stays for the pickers' lunch", values: [yes, no]}
