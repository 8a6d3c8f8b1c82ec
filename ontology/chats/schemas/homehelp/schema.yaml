name: homehelp
domains:
  companion:
    slots:
      person: {description: older person who gets the visit, open: true}
      activity: {description: what they do together, values: [chat, walk, board games, reading]}
      hours: {description: length of the visit in hours, type: number, open: true}
      day: {description: day of the visit}
      time: {description: time the visitor arrives, type: time, open: true}
  errands:
    slots:
      person: {description: who the shopping is for, open: true}
      shop: {description: shop to go to, open: true}
      spend_limit: {description: most to spend in pounds, type: number, open: true}
      unpack: {description: helper puts the shopping away, values: [yes, no]}
      day: {description: shopping day}
  chores:
    slots:
      task: {description: household job, values: [ironing, vacuuming, changing beds, dishes]}
      day: {description: day for the housework}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
