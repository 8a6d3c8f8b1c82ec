name: kitchenstudio
domains:
  design:
    slots:
      day: {description: day of the design consultation}
      time: {description: time of the design consultation, type: time, open: true}
      client: {description: who attends the consultation, open: true}
      finish: {description: door finish the design is drawn in}
  samples:
    slots:
      finish: {description: finish of the sample doors}
      send_to: {description: address the samples go to, open: true}
      addressee: {description: who the samples are addressed to, open: true}
      day: {description: day the samples should arrive}
  measure:
    slots:
      home: {description: address of the kitchen to measure, open: true}
      day: {description: day of the measuring visit}
      time: {description: time of the measuring visit, type: time, open: true}
      who_is_in: {description: who will be at home for the visit, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  finish: {values: [oak, walnut, gloss white, matt grey, navy]}
