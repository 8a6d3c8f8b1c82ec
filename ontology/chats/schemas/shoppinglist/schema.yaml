name: shoppinglist
domains:
  list:
    slots:
      item: {description: thing to buy, open: true}
      amount: {description: how many to buy, type: number, open: true}
      store: {description: shop to buy it from, open: true}
      organic: {description: must be organic, values: [yes, no]}
      buyer: {description: who will do the shopping, open: true}
  reminder:
    slots:
      who: {description: person to remind, open: true}
      day: {description: day of the reminder, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: time of the reminder, type: time, open: true}
      place: {description: remind on arriving at this place, open: true}
