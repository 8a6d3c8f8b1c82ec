name: castle
domains:
  ghostwalk:
    slots:
      night: {description: night of the ghost walk, kind: day}
      time: {description: start of the ghost walk, type: time, open: true}
      group: {description: people on the ghost walk, type: number, open: true}
      meet: {description: where the ghost walk starts, kind: place}
  banquet:
    slots:
      night: {description: night of the medieval banquet, kind: day}
      time: {description: when the banquet is served, type: time, open: true}
      guests: {description: people dining, type: number, open: true}
      place: {description: where the banquet is laid}
      name: {description: name on the banquet booking, open: true}
  chamber:
    slots:
      night: {description: night of the overnight stay, kind: day}
      sleepers: {description: people staying overnight, type: number, open: true}
      place: {description: part of the castle to sleep in}
      name: {description: name on the bedroom booking, open: true}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
  place: {values: [keep, gatehouse, west tower, lodge]}
