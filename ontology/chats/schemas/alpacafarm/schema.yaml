name: alpacafarm
domains:
  trek:
    slots:
      day: {description: day of the alpaca trek}
      time: {description: trek departure, values: ["09:30", "11:00", "14:00", "16:30"], type: time}
      people: {description: trekkers, type: number, open: true}
      alpaca: {description: name of the animal they want to walk, open: true}
      name: {description: person the trek is booked for, open: true}
  adoption:
    slots:
      alpaca: {description: name of the animal being sponsored, open: true}
      sponsor: {description: person named on the adoption certificate, open: true}
      day: {description: day the adoption pack is collected}
  felting:
    slots:
      day: {description: day of the wool felting class}
      people: {description: people in the felting class, type: number, open: true}
      name: {description: person the class is booked for, open: true}
kinds:
  day: {values: [monday, wednesday, friday, saturday, sunday]}
