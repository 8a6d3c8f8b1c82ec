name: coffeeroaster
domains:
  sub:
    slots:
      origin: {description: country the subscription beans come from}
      grind: {description: how the subscription coffee is ground}
      bags: {description: bags in each shipment, type: number, open: true}
      decaf: {description: decaffeinated or not, values: [yes, no]}
      every: {description: gap between shipments, values: [week, fortnight, month]}
  oneoff:
    slots:
      origin: {description: country of the beans in the single order}
      grind: {description: grind for the single order}
      bags: {description: bags in the single order, type: number, open: true}
  cupping:
    slots:
      name: {description: name the tasting session is booked under, open: true}
      places: {description: people coming to the tasting, type: number, open: true}
      time: {description: start of the tasting, type: time, open: true}
kinds:
  origin: {open: true, values: [ethiopia, colombia, brazil, kenya]}
  grind: {values: [whole bean, espresso, filter, cafetiere]}
