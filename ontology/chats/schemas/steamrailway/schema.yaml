name: steamrailway
domains:
  trip:
    slots:
      board_at: {description: station where you get on, kind: halt}
      alight_at: {description: station where you get off, kind: halt}
      class: {description: carriage class, values: [first, third, observation car]}
      travellers: {description: number of people riding, type: number, open: true}
      date: {description: date of the ride, open: true}
      return: {description: is it a round trip, values: [yes, no]}
  tearoom:
    slots:
      station: {description: station whose tearoom is booked, kind: halt}
      seats: {description: places at the table, type: number, open: true}
      time: {description: time of the table, type: time, open: true}
  footplate:
    slots:
      trainee: {description: person who gets to drive the engine, open: true}
      date: {description: date of the driving experience, open: true}
kinds:
  halt: {values: [ashby, millford, oakley, summit]}
