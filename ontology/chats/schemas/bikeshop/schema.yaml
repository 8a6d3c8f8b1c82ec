name: bikeshop
kinds:
  count: {type: number, open: true}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  bike: {values: [road, mountain, electric, folding]}
domains:
  hire:
    slots:
      type: {kind: bike, description: sort of bicycle to hire}
      count: {description: number of bicycles hired, type: number, open: true}
      first_day: {kind: day, description: day the hire begins}
      last_day: {kind: day, description: day the bikes come back}
  service:
    slots:
      type: {kind: bike, description: sort of bicycle being repaired}
      problem: {description: what needs fixing, open: true}
      day: {description: workshop day}
  ride:
    slots:
      route: {description: guided ride to join, open: true, values: [Canal Loop, Three Hills]}
      day: {description: day of the guided ride}
      riders: {kind: count, description: how many join the ride, type: number, open: true}
