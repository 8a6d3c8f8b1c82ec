name: stables
kinds:
  rider: {open: true}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  horse: {open: true, values: [Star, Biscuit]}
domains:
  riding:
    slots:
      rider: {description: name of the person having the riding lesson, open: true}
      horse: {description: horse to be ridden}
      level: {description: how experienced the rider is, values: [novice, intermediate, experienced]}
      day: {description: day of the riding lesson}
      time: {description: time of the riding lesson, open: true, values: ["10:00", "15:30"]}
  farrier:
    slots:
      horse: {description: horse whose feet need attention}
      job: {description: what the farrier does, values: [trim, front shoes, full set]}
      day: {description: day of the farrier's visit}
  livery:
    slots:
      horse: {description: horse to be kept at the yard}
      owner: {kind: rider, description: name of the horse's owner, open: true}
      weeks: {description: weeks of stabling, type: number, open: true}
