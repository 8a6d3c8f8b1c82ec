name: dicegame
domains:
  roll:
    slots:
      dice: {description: how many dice to roll, type: number, open: true}
      sides: {description: sides on each die, values: [4, 6, 8, 12, 20]}
      player: {description: who is rolling, open: true}
      hidden: {description: keep the result secret, values: [yes, no]}
  score:
    slots:
      player: {description: who gets the points, open: true}
      points: {description: points to record, type: number, open: true}
      game: {description: name of the game being scored, open: true}
