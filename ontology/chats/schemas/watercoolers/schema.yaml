name: watercoolers
domains:
  refill:
    slots:
      site: {description: where full bottles are delivered, open: true}
      day: {description: delivery day}
      bottles: {description: full bottles wanted, type: number, open: true}
      contact: {description: who receives the delivery, open: true}
  empties:
    slots:
      site: {description: where empty bottles are collected, open: true}
      day: {description: collection day}
      bottles: {description: empty bottles to take away, type: number, open: true}
  service:
    slots:
      site: {description: where the faulty cooler is, open: true}
      day: {description: day of the technician's visit}
      contact: {description: who the technician asks for, open: true}
      fault: {description: what is wrong with the cooler, values: [leak, not cold, noisy, bad taste]}
      time: {description: time of the technician's visit, type: time, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
