name: guesthouse
domains:
  room:
    slots:
      bed_type: {description: The kind of room the guest would like., values: [single, double, twin, family]}
      view: {description: What the window looks onto., values: [sea, garden, courtyard]}
      lead_guest: {description: The name the reservation is made in., open: true}
      first_night: {description: The day the guest arrives., kind: day}
      num_nights: {description: How many nights they stay., type: number, open: true}
      eta: {description: The time they expect to check in., type: time, open: true}
  dinner:
    slots:
      day: {description: The evening they dine in.}
      time: {description: The time dinner is served., type: time, open: true}
      allergy: {description: Any food the kitchen must leave out., open: true, values: [nuts, gluten]}
  sauna:
    slots:
      day: {description: The day of the sauna session.}
      name: {description: Who the sauna is reserved for., open: true}
      robe: {description: Whether a bathrobe is provided., values: [yes, no]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
