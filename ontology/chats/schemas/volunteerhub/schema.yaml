name: volunteerhub
domains:
  shift:
    slots:
      volunteer: {description: name of the person helping, open: true}
      role: {description: job on the shift, values: [driving, cooking, reception, gardening, fundraising]}
      site: {description: where the shift is}
      day: {description: day of the shift}
      start: {description: shift begins, type: time, open: true}
      end: {description: shift ends, type: time, open: true}
  training:
    slots:
      trainee: {description: name of the person being trained, open: true}
      course: {description: training course, values: [induction, safeguarding, food hygiene, manual handling]}
      site: {description: where the training is held}
      day: {description: day of the training}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  site: {values: [town hall, library, warehouse, community centre]}
