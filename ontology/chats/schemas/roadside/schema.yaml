name: roadside
domains:
  tow:
    slots:
      from: {description: where the broken-down vehicle is, open: true}
      to: {description: where the vehicle is towed, open: true}
      day: {description: day of the tow}
      time: {description: when the tow truck comes, type: time, open: true}
      member: {description: member whose cover pays for the tow, open: true}
  courtesy:
    slots:
      deliver_to: {description: where the replacement car is brought, open: true}
      day: {description: day the replacement car arrives}
      time: {description: when the replacement car arrives, type: time, open: true}
      driver: {description: who will drive the replacement car, open: true}
  lodging:
    slots:
      near: {description: place the emergency accommodation should be close to, open: true}
      day: {description: check-in day}
      guest: {description: name for the room, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
