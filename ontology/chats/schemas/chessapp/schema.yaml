name: chessapp
domains:
  match:
    slots:
      opponent: {description: who to play against, open: true}
      side: {description: colour the user plays, values: [white, black]}
      minutes: {description: minutes on each clock, type: number, open: true}
      rated: {description: does the game count for rating, values: [yes, no]}
  puzzles:
    slots:
      level: {description: how hard the puzzles are, values: [easy, medium, hard]}
      count: {description: number of puzzles, type: number, open: true}
      side: {description: colour to move in the puzzles, values: [white, black]}
  message:
    slots:
      to: {description: player who gets the message, open: true}
      text: {description: what the message says, open: true}
