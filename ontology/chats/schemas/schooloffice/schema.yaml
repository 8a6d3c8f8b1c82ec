name: schooloffice
kinds:
  child: {open: true}
domains:
  absence:
    slots:
      pupil: {description: "child who will be off school", kind: child}
      day: {description: "day they are away", values: [monday, tuesday, wednesday, thursday, friday]}
      reason: {description: "why they are off", open: true}
  consultation:
    slots:
      pupil: {description: "child the parents' meeting is about", kind: child}
      teacher: {description: "member of staff to see", open: true, values: [Mr Hill, Miss Cole]}
      day: {description: "day of the meeting", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {description: "slot", type: time, open: true}
  lunch:
    slots:
      child: {description: "child having school dinners", kind: child}
      menu: {description: "meal option", values: [regular, halal, vegetarian]}
      start: {description: "first day of dinners", values: [monday, tuesday, wednesday, thursday, friday]}
