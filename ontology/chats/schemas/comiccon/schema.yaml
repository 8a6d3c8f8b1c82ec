name: comiccon
domains:
  badge:
    slots:
      name: {description: name printed on the entry badge, open: true}
      day: {description: day of attendance}
      level: {description: badge type, values: [standard, early entry, press]}
      mailed: {description: badge is sent ahead rather than collected, values: [yes, no]}
  autograph:
    slots:
      star: {description: celebrity who signs, open: true}
      day: {description: day of the signing}
      time: {description: signing slot, type: time, open: true}
      items: {description: number of things to be signed, type: number, open: true}
  cosplay:
    slots:
      entrant: {description: real name of the costume contest entrant, open: true}
      character: {description: character they dress as, open: true}
      division: {description: skill division, values: [novice, intermediate, master]}
      day: {description: day they go on stage}
kinds:
  day: {values: [friday, saturday, sunday]}
