name: lifedrawing
domains:
  artclass:
    slots:
      medium: {description: what the student draws or paints with, values: [pencil, charcoal, watercolour, oils, pastel]}
      subject: {description: what is drawn, values: [figure, portrait, landscape, still life]}
      student name: {description: who attends, open: true}
      weeks: {description: how many weeks to sign up for, type: number, open: true}
      evening: {description: weekday of the class, values: [monday, tuesday, wednesday, thursday]}
      begins: {description: class start time, values: ["17:30", "18:30", "20:00"]}
      easel: {description: wants an easel reserved, values: [yes, no]}
      concession: {description: reduced rate claimed, values: [nothing, student, pensioner, unemployed]}
      promo: {description: discount code, open: true}
