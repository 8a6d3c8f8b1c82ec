name: racecourse
domains:
  tickets:
    slots:
      day: {description: race day the admission tickets are for}
      count: {description: admission tickets wanted, type: number, open: true}
      stand: {description: area the tickets admit to, kind: area}
      collector: {description: who picks up the tickets, open: true}
  lunch:
    slots:
      day: {description: day of the lunch}
      diners: {description: people at lunch, type: number, open: true}
      area: {description: where lunch is served}
      host: {description: name on the lunch table, open: true}
      time: {description: lunch sitting, type: time, open: true}
  backstage:
    slots:
      day: {description: day of the behind-the-scenes tour}
      size: {description: people on the tour, type: number, open: true}
      time: {description: tour start, type: time, open: true}
kinds:
  day: {values: [thursday, friday, saturday, sunday]}
  area: {values: [grandstand, paddock, premier, trackside]}
