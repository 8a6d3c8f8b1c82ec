name: alarmclock
domains:
  alarm:
    slots:
      time: {description: when the alarm rings, type: time, open: true}
      day: {description: day of the alarm, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      sound: {description: alarm sound}
      repeat: {description: ring again every week, values: [yes, no]}
      label: {description: name of the alarm, open: true}
  timer:
    slots:
      minutes: {description: length of the countdown in minutes, type: number, open: true}
      sound: {description: timer sound}
      label: {description: name of the timer, open: true}
kinds:
  sound: {values: [bells, birds, beep, piano]}
