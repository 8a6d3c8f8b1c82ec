name: liftshare
domains:
  ride:
    slots:
      passenger: {description: villager who needs the lift, open: true}
      from: {description: where they are picked up, open: true}
      to: {description: where they are going, open: true}
      day: {description: day of the lift}
      pickup: {description: pickup time, type: time, open: true}
      wheelchair: {description: travels with a wheelchair, values: [yes, no]}
  lunchclub:
    slots:
      diner: {description: who is coming to the community lunch, open: true}
      venue: {description: where the lunch is held, open: true}
      day: {description: day of the lunch}
      meal: {description: main course, values: [roast, fish, vegetarian, soup]}
  parcel:
    slots:
      deliver_to: {description: address a volunteer takes the grocery box to, open: true}
      day: {description: day the grocery box comes}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
