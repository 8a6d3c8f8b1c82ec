name: planetarium
domains:
  dome:
    slots:
      show: {description: title of the dome show, open: true}
      day: {description: day of the dome show}
      time: {description: time of the dome show, type: time, open: true}
      seats: {description: dome seats, type: number, open: true}
      lead: {description: lead name for the dome seats, open: true}
  rockets:
    slots:
      day: {description: day of the rocket building workshop}
      time: {description: time of the workshop, type: time, open: true}
      builders: {description: people building rockets, type: number, open: true}
      adult: {description: adult supervising the workshop group, open: true}
  picnic:
    slots:
      day: {description: day the packed lunch room is reserved}
      time: {description: time in the lunch room, type: time, open: true}
      headcount: {description: people using the lunch room, type: number, open: true}
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday, sunday]}
