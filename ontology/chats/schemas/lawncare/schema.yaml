name: lawncare
domains:
  mowing:
    slots:
      area: {description: which lawn is cut}
      frequency: {description: how often we mow, values: [one-off, weekly, fortnightly, monthly]}
      take clippings: {description: Should the crew take the cut grass away?, values: ["yes", "no"]}
      day: {description: mowing day}
  hedge:
    slots:
      plant: {description: what the hedge is made of, open: true, values: [privet, laurel, beech]}
      height now: {description: present height in feet, type: number, open: true}
      height wanted: {description: height in feet after trimming, type: number, open: true}
      day: {description: day of the trim}
  treatment:
    slots:
      problem: {description: what is wrong with the grass, values: [moss, weeds, bare patches, waterlogging]}
      area: {description: which lawn is treated}
      day: {description: day of the treatment}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
  area: {values: [front, back, side]}
