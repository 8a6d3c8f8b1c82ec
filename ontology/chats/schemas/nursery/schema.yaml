name: nursery
domains:
  place:
    slots:
      child: {description: "the child's first name", open: true}
      age: {description: "the child's age in years", values: [1, 2, 3, 4]}
      start: {description: date the child starts nursery, open: true}
      session: {description: part of the day attended, values: [mornings, afternoons, full day]}
  absence:
    slots:
      child: {description: child who will be away, open: true}
      date: {description: date of the absence, open: true}
      reason: {description: why the child is away, open: true, values: [holiday, unwell]}
  pickup:
    slots:
      child: {description: child being collected, open: true}
      adult: {description: grown-up who will collect, open: true}
      time: {description: collection time, type: time, open: true}
      password: {description: safe word the collector will give, open: true}
