name: canoehire
domains:
  paddle:
    slots:
      craft: {description: what is hired, values: [canoe, kayak, paddleboard]}
      qty: {description: number of craft, type: number, open: true}
      put_in: {description: place on the river where the trip starts, open: true}
      take_out: {description: place on the river where the trip ends, open: true}
      launch: {description: launch time, values: ["08:00", "10:00", "13:00", "15:00", "19:00"]}
      beginner: {description: the party has never paddled, values: [yes, no]}
  lift:
    slots:
      collect_from: {description: where the minibus meets the party, open: true}
      people: {description: passengers in the minibus, type: number, open: true}
      time: {description: minibus time, type: time, open: true}
  picnic:
    slots:
      diet: {description: type of picnic, values: [meat, vegetarian, vegan]}
      people: {description: how many are eating, type: number, open: true}
      leave_at: {description: place where the picnic is left, open: true}
