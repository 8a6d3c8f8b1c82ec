name: theatre
domains:
  show:
    slots:
      play: {description: production to see, open: true}
      date: {description: date of the performance, open: true}
      section: {description: where in the auditorium, values: [stalls, circle, balcony, box]}
      tickets: {description: number of tickets, type: number, open: true}
      surname: {description: name the tickets are held under, open: true}
  bar:
    slots:
      drink: {description: interval drink, open: true, values: [red wine, lemonade]}
      glasses: {kind: tickets, description: number of interval drinks}
      surname: {description: name on the drinks order, open: true}
  backstage:
    slots:
      date: {description: date of the backstage tour, open: true}
      time: {description: time of the backstage tour, open: true, values: ["11:00", "15:00"]}
      step_free: {description: needs a route without stairs, values: [yes, no]}
kinds:
  tickets: {type: number, open: true}
