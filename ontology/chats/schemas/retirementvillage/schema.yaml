name: retirementvillage
domains:
  guestsuite:
    slots:
      visitor: {description: relative or friend staying in the guest suite, open: true}
      day: {description: day the stay begins}
      people: {description: people in the suite, type: number, open: true}
      building: {description: building the suite is in}
  dining:
    slots:
      name: {description: name on the dining table, open: true}
      day: {description: day of the meal}
      time: {description: time of the meal, type: time, open: true}
      people: {description: people at the table, type: number, open: true}
      building: {description: building whose dining room is used}
  buggy:
    slots:
      rider: {description: who the buggy collects, open: true}
      day: {description: day of the buggy ride}
      time: {description: buggy pickup time, type: time, open: true}
      to: {description: building the buggy goes to, kind: building}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  building: {values: [cedar, willow, manor, rose court]}
