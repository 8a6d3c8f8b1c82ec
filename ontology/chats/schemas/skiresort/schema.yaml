name: skiresort
domains:
  pass:
    slots:
      start: {kind: date, description: first date of the lift pass}
      days: {description: how many days the lift pass covers, type: number, open: true}
      people: {description: how many lift passes, type: number, open: true}
  rental:
    slots:
      gear: {description: equipment to hire, values: [skis, snowboard, sledge]}
      days: {description: how many days the gear is hired, type: number, open: true}
      boot_size: {description: European boot size, type: number, open: true}
      helmet: {description: helmet included, values: [yes, no]}
  school:
    slots:
      level: {description: ability of the learners, values: [beginner, intermediate, advanced]}
      date: {description: date of the lesson}
      time: {description: start of the lesson, type: time, open: true}
      pupils: {kind: people, description: how many take the lesson}
kinds:
  date: {open: true, values: [2 January, 15/02/2027]}
  people: {type: number, open: true}
