name: smithy
domains:
  forgeday:
    slots:
      day: {description: day of the blacksmithing experience}
      time: {description: start of the experience, type: time, open: true}
      people: {description: people forging, type: number, open: true}
      smith: {description: blacksmith who teaches, open: true}
  gates:
    slots:
      address: {description: where new gates are fitted, open: true}
      day: {description: gate fitting day}
      time: {description: gate fitting time, type: time, open: true}
      smith: {description: blacksmith who makes the gates, open: true}
      count: {description: number of gates, type: number, open: true}
  sharpening:
    slots:
      address: {description: where blunt tools are collected, open: true}
      day: {description: day the tools are collected}
      time: {description: time the tools are collected, type: time, open: true}
      count: {description: tools to sharpen, type: number, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
