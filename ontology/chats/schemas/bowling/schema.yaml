name: bowling
domains:
  lane:
    slots:
      booked_by: {description: name the lane is held under, open: true}
      day: {description: day of play, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      start: {description: time of the first game, type: time, open: true}
      players: {description: people bowling, type: number, open: true}
      games: {description: games per person, values: ["1", "2", "3"]}
      bumpers: {description: side rails raised, values: [yes, no]}
      shoe_pairs: {description: pairs of shoes hired, type: number, open: true}
      lighting: {description: lane lighting, values: [normal, glow]}
      screen_msg: {description: greeting shown on the score screen, open: true}
