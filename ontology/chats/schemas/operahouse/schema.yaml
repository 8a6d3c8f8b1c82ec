name: operahouse
domains:
  performance:
    slots:
      opera: {description: title of the opera to see, open: true}
      day: {description: day of the performance}
      seats: {description: seats for the performance, type: number, open: true}
      level: {description: part of the house to sit in}
      patron: {description: name the seats are held in, open: true}
  talk:
    slots:
      opera: {description: opera the introductory talk is about, open: true}
      day: {description: day of the talk}
      places: {description: places at the talk, type: number, open: true}
  drinks:
    slots:
      day: {description: day of the drinks reservation}
      time: {description: when drinks are served, type: time, open: true}
      party: {description: people having drinks, type: number, open: true}
      level: {description: part of the house whose bar is used}
      name: {description: name on the drinks table, open: true}
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday, sunday]}
  level: {values: [stalls, circle, balcony]}
