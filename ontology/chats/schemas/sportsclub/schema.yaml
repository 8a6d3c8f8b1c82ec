name: sportsclub
kinds:
  players: {values: [1, 2, 3, 4]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
domains:
  court:
    slots:
      sport: {description: racket sport to play, values: [tennis, squash, badminton, padel]}
      day: {description: day on court}
      time: {description: time the court is booked for, open: true, values: ["09:00", "19:00"]}
      players: {description: number of players, values: [1, 2, 3, 4]}
      indoor: {description: whether the court must be indoors, values: [yes, no]}
  swim:
    slots:
      pool: {description: which pool, values: [main, teaching, outdoor]}
      day: {description: day of the swim}
      time: {description: time of the swim, open: true, values: ["07:30", "12:00"]}
      swimmers: {kind: players, description: number of swimmers, type: number, open: true}
  sauna:
    slots:
      day: {description: day of the sauna session}
      time: {description: time of the sauna session, open: true, values: ["11:00", "20:00"]}
