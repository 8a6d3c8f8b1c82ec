name: beachresort
domains:
  cabana:
    slots:
      spot: {description: where the sunbeds are set up, values: [beachfront, dunes, terrace]}
      loungers: {description: number of sunbeds, type: number, open: true}
      day: {description: day the sunbeds are reserved}
      parasol: {description: sun umbrella wanted, values: [yes, no]}
      room_no: {description: room the sunbeds are charged to, open: true}
  excursion:
    slots:
      trip: {description: outing from the resort, values: [snorkelling, volcano, market, ruins]}
      day: {description: day of the outing}
      people: {description: how many go on the outing, type: number, open: true}
      room_no: {description: room the outing is charged to, open: true}
  wakeup:
    slots:
      time: {description: time of the wake-up call, type: time, open: true}
      day: {description: day of the wake-up call}
      room_no: {description: room to ring, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
