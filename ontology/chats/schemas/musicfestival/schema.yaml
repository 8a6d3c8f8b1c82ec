name: musicfestival
domains:
  pass:
    slots:
      tier: {description: ticket level, values: [general, vip, backstage]}
      adults: {description: number of adult wristbands, type: number, open: true}
      under_16s: {description: number of child wristbands, type: number, open: true}
      day: {description: day the pass is for}
      promo: {description: discount code, open: true}
  shuttle:
    slots:
      stop: {description: where the shuttle bus picks you up, open: true}
      day: {description: day of the bus ride}
      departs: {description: bus departure time, type: time, open: true}
      seats: {description: seats on the bus, type: number, open: true}
  locker:
    slots:
      day: {description: day the locker is rented}
      charger: {description: locker with phone charging, values: [yes, no]}
kinds:
  day: {values: [thursday, friday, saturday, sunday]}
