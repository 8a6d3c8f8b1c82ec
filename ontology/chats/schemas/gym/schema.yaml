name: gym
domains:
  membership:
    slots:
      plan: {description: how often the member pays, values: [monthly, annual, pay as you go]}
      name: {description: full name of the new member, open: true}
      start: {description: date the membership begins, open: true}
  class:
    slots:
      activity: {description: group class, open: true, values: [yoga, spin]}
      day: {description: which day the class is on}
      time: {description: when the class starts, open: true, values: ["07:00", "18:30"]}
  training:
    slots:
      trainer: {description: personal trainer asked for, open: true}
      goal: {description: aim of the one-to-one sessions, values: [strength, weight loss, endurance]}
      day: {description: day of the personal session}
      time: {description: time of the personal session, open: true, values: ["08:00", "17:00"]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
