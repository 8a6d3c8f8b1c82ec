name: visitors
domains:
  pass:
    slots:
      visitor: {description: person coming to the building, open: true}
      company: {description: the visitor's organisation, open: true}
      host: {description: employee they are meeting, open: true}
      arrives: {description: expected arrival, type: time, open: true}
      leaves: {description: expected departure, type: time, open: true}
      wifi: {description: guest wifi code needed, values: ["yes", "no"]}
  bay:
    slots:
      driver: {description: who the parking bay is held for, open: true}
      type: {description: kind of bay, values: [standard, accessible, charging, motorcycle]}
      from: {description: bay is held from, type: time, open: true}
