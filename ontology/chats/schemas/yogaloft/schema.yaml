name: yogaloft
domains:
  class:
    slots:
      style: {description: style of yoga, values: [hatha, vinyasa, yin, pregnancy, hot]}
      level: {description: experience level, values: [beginner, intermediate, advanced]}
      teacher: {description: who teaches the class, open: true}
      day: {description: day of the class}
      time: {description: class start, values: ["07:00", "09:30", "12:30", "18:00", "19:30"]}
      mat_hire: {description: needs to borrow a mat, values: [yes, no]}
  meditation:
    slots:
      guide: {description: who leads the meditation, open: true}
      day: {description: day of the meditation}
      mins: {description: length of the sitting in minutes, type: number, open: true}
      format: {description: how the person attends, values: [in person, online]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
