name: tradesmen
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
domains:
  plumber:
    slots:
      problem: {description: the plumbing trouble, open: true, values: [leak, blocked drain]}
      address: {description: where the plumber should go, open: true}
      day: {description: day the plumber calls}
      time: {description: time the plumber calls, open: true, values: ["08:30", "13:00"]}
  electrician:
    slots:
      job: {description: the electrical work, open: true}
      address: {description: where the electrician should go, open: true}
      day: {description: day the electrician calls}
      time: {description: time the electrician calls, open: true, values: ["09:00", "15:30"]}
  locksmith:
    slots:
      address: {description: address with the lock problem, open: true}
      door: {description: which door, values: [front, back, garage]}
      emergency: {description: is it an emergency call-out, values: [yes, no]}
