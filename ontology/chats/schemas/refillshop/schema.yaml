name: refillshop
domains:
  refill:
    slots:
      product: {description: what the containers are filled with, open: true, values: [washing-up liquid, shampoo, oats]}
      jars: {description: number of containers to fill, type: number, open: true}
      own_jars: {description: the customer supplies the containers, values: [yes, no]}
      leave_day: {description: day the order is left with the shop, kind: day}
      ready_day: {description: day the filled containers are picked up, kind: day}
      leave_time: {description: time the order is left, type: time, open: true}
      ready_time: {description: time the filled containers are picked up, type: time, open: true}
      customer: {description: name on the order, open: true}
      collector: {description: person who picks it up, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
