name: bustimes
domains:
  bus:
    slots:
      origin: {description: stop to get on at, open: true}
      dest: {description: stop to get off at, open: true}
      depart: {description: leave at or after, type: time, open: true}
      arrive_by: {description: get there by, type: time, open: true}
      day: {description: day of travel}
      direct: {description: only buses with no changes, values: [yes, no]}
  pass:
    slots:
      fare: {description: who the pass is for, values: [adult, child, student, senior]}
      length: {description: how long the pass lasts, values: [day, week, month]}
      first_day: {description: day the pass starts, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
