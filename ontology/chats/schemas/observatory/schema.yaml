name: observatory
kinds:
  weekday: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
domains:
  stargazing:
    slots:
      night: {description: "night at the telescope", kind: weekday}
      target: {description: "object they hope to see", open: true, values: [Saturn, Orion Nebula]}
      people: {type: number, open: true}
  dome:
    slots:
      show: {description: "planetarium film title", open: true}
      day: {description: "day of the screening", kind: weekday}
      time: {description: "screening time", open: true, values: ["11:00", "15:30"]}
      seats: {description: "tickets for the film", type: number, open: true}
  loan:
    slots:
      instrument: {description: "equipment to borrow", values: [binoculars, refractor, reflector]}
      borrower: {description: "who signs for it", open: true}
      pickup: {description: "day it is collected", kind: weekday}
