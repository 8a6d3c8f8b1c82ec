name: kartingtrack
domains:
  race:
    slots:
      day: {description: "race day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "when the lights go out", open: true, values: ["13:00", "19:00"]}
      drivers: {description: "people racing", type: number, open: true}
      kart: {description: "class of kart", values: [junior, standard, twin engine]}
  lasertag:
    slots:
      day: {description: "day in the arena", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "first game", open: true, values: ["12:00", "17:30"]}
      players: {description: "people playing", type: number, open: true}
  trophy:
    slots:
      winner: {description: "name engraved on the cup", open: true}
      metal: {description: "finish of the cup", values: [gold, silver, bronze]}
      day: {description: "day of the presentation", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
