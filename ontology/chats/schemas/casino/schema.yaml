name: casino
domains:
  poker:
    slots:
      player: {description: name entered in the tournament, open: true}
      variant: {description: poker game played, values: [holdem, omaha, stud]}
      buy_in: {description: entry stake in dollars, values: ["50", "100", "250", "500"]}
      night: {description: tournament night}
  cabaret:
    slots:
      night: {description: night of the stage show}
      party: {description: how many are watching, type: number, open: true}
      curtain: {description: performance time, values: ["18:00", "20:30", "23:00"]}
  suite:
    slots:
      guest: {description: name on the room, open: true}
      night: {description: night of the stay}
      occupants: {description: people sleeping in the suite, type: number, open: true}
      smoking: {description: smoking room wanted, values: [yes, no]}
kinds:
  night: {values: [thursday, friday, saturday, sunday]}
