name: cavetours
domains:
  showcave:
    slots:
      day: {description: day of the walk-through cave visit}
      entry: {description: entry time for the show cave, type: time, open: true}
      visitors: {description: people visiting the show cave, type: number, open: true}
      booked_by: {description: name on the show cave tickets, open: true}
  caving:
    slots:
      day: {description: day of the adventure caving trip}
      start: {description: time the caving trip starts, type: time, open: true}
      cavers: {description: people going caving, type: number, open: true}
      leader: {description: adult responsible for the caving party, open: true}
      level: {description: difficulty of the caving trip, values: [easy, moderate, hard]}
  bunkhouse:
    slots:
      day: {description: arrival day at the bunkhouse}
      beds: {description: beds needed, type: number, open: true}
      nights: {description: length of stay in nights, type: number, open: true}
      guest: {description: name on the bunkhouse booking, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
