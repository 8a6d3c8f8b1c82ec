name: themepark
domains:
  entry:
    slots:
      visit_day: {description: day of the park visit, kind: day}
      adults: {description: adult tickets, type: number, open: true}
      children: {description: child tickets, type: number, open: true}
      reentry: {description: ticket lets you leave and come back, values: [yes, no]}
  fastpass:
    slots:
      ride: {description: ride whose queue is skipped, open: true, values: [Thunder Run, Log Flume]}
      riders: {description: how many skip the queue, type: number, open: true}
      slot: {description: time of boarding, type: time, open: true}
      day: {description: day the pass is valid}
  parking:
    slots:
      vehicle: {description: what is being parked, values: [car, motorbike, coach, camper]}
      reg: {description: number plate, open: true}
      day: {description: day of parking}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
