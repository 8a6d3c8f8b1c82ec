name: boardgamenight
domains:
  table:
    slots:
      game: {description: game to have ready on the table, open: true}
      players: {description: number of players, type: number, open: true}
      host: {description: name the table is under, open: true}
      day: {description: day of the table booking}
      start: {description: time play starts, type: time, open: true}
      teach: {description: staff should explain the rules, values: [yes, no]}
  rental:
    slots:
      game: {description: game rented to take home, open: true}
      renter: {description: who rents it, open: true}
      nights: {description: nights the game is kept, type: number, open: true}
      day: {description: day the rental is collected}
      sleeves: {description: condition of the cards wanted, values: [sleeved, unsleeved]}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
