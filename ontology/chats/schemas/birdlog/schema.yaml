name: birdlog
domains:
  sighting:
    slots:
      bird: {description: bird that was seen, open: true}
      count: {description: how many were seen, type: number, open: true}
      place: {description: where it was seen, open: true}
      photo: {description: was a photo taken, values: [yes, no]}
  outing:
    slots:
      place: {description: where to go birdwatching next, open: true}
      bird: {description: bird to look for, open: true}
      day: {description: day of the outing, values: [friday, saturday, sunday]}
      time: {description: start of the outing, type: time, open: true}
