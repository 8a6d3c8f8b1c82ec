name: boardgamecafe
domains:
  table:
    slots:
      name: {description: name for the table, open: true}
      heads: {description: number of players at the table, type: number, open: true}
      at: {description: arrival time, type: time, open: true}
      game: {description: game to have set up, open: true, values: [Catan, Wingspan]}
      teach: {description: staff should explain the rules, values: [yes, no]}
  loan:
    slots:
      game: {description: game borrowed to take home, open: true}
      borrower: {description: who takes the game home, open: true}
      period: {description: how long it is kept, values: [overnight, weekend, week]}
  quiz:
    slots:
      team: {description: quiz team name, open: true}
      heads: {description: people in the quiz team, type: number, open: true}
      topic: {description: specialist round, values: [film, music, sport, science]}
