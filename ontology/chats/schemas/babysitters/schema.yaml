name: babysitters
domains:
  sitting:
    slots:
      sitter: {description: babysitter asked for, open: true}
      kids: {description: how many children are looked after, type: number, open: true}
      day: {description: day of the sit}
      from: {description: time the sitter arrives, type: time, open: true}
      until: {description: time the sitter can leave, type: time, open: true}
      meal: {description: sitter has to cook for the children, values: [yes, no]}
  schoolrun:
    slots:
      school: {description: school the children are fetched from, open: true}
      driver: {description: carer who does the school run, open: true}
      kids: {description: how many children are fetched, type: number, open: true}
      day: {description: day of the school run}
      seat: {description: car seat needed, values: [nothing, booster, high-back, rear-facing]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
