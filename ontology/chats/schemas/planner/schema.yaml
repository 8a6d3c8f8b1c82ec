name: planner
domains:
  event:
    slots:
      title: {description: what the calendar entry is called, open: true}
      day: {description: day of the event}
      start: {description: when the event begins, type: time, open: true}
      end: {description: when the event finishes, type: time, open: true}
      guest: {description: person invited, open: true}
  remind:
    slots:
      text: {description: what to be reminded to do, open: true}
      day: {description: day the reminder fires}
      at: {description: time the reminder fires, type: time, open: true}
      repeat: {description: how often it recurs, values: [once, daily, weekly, monthly]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
