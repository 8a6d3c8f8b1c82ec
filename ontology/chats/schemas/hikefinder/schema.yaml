name: hikefinder
domains:
  hike:
    slots:
      area: {description: where to hike, open: true}
      difficulty: {description: how hard the trail is, values: [easy, moderate, hard]}
      max_km: {description: longest distance in km, type: number, open: true}
      dogs: {description: trail must allow dogs, values: [yes, no]}
      day: {description: day of the hike}
  shuttle:
    slots:
      to: {description: where the shuttle drops you, open: true}
      day: {description: day of the shuttle}
      adults: {description: adult seats, type: number, open: true}
      kids: {description: child seats, type: number, open: true}
      time: {description: shuttle departure, values: ["07:00", "09:30", "13:00", "17:30"]}
kinds:
  day: {values: [friday, saturday, sunday, monday]}
