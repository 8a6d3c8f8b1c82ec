name: parcelreturns
domains:
  return:
    slots:
      order_id: {description: order the item came from, open: true}
      item: {description: product being sent back, open: true}
      reason: {description: why it is going back, values: [too small, too big, damaged, wrong item, changed mind]}
      outcome: {description: what the customer wants, values: [refund, exchange, store credit]}
      opened: {description: has the packaging been opened, values: [yes, no]}
  pickup:
    slots:
      address: {description: where the driver collects the return, open: true}
      day: {description: collection day}
      slot: {description: collection time, values: ["08:00", "12:00", "16:00", "20:00"]}
  replacement:
    slots:
      item: {description: product to be sent out, open: true}
      address: {description: where the new product is sent, open: true}
      day: {description: day the new product should arrive}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
