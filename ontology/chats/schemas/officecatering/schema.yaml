name: officecatering
domains:
  lunch:
    slots:
      menu: {description: style of lunch served, values: [sandwiches, hot buffet, salad bowls, barbecue]}
      headcount: {description: total people eating lunch, type: number, open: true}
      veggies: {description: how many of the diners are vegetarian, type: number, open: true}
      room: {description: room where lunch is laid out, open: true}
      day: {description: day of the lunch}
      serve_at: {description: time lunch is served, type: time, open: true}
  coffee:
    slots:
      headcount: {description: people at the coffee break, type: number, open: true}
      room: {description: room for the coffee trolley, open: true}
      day: {description: day of the coffee break}
      biscuits: {description: include biscuits, values: [yes, no]}
  billing:
    slots:
      po: {description: purchase order reference, open: true}
      approver: {description: Manager who signs off the invoice., open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
