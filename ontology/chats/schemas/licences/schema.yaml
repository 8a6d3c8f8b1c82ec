name: licences
domains:
  seats:
    slots:
      product: {description: software to buy licences for, open: true}
      count: {description: licences to buy, type: number, open: true}
      tier: {description: edition, values: [basic, pro, enterprise]}
      billing: {description: payment cycle, values: [monthly, annual]}
  reassign:
    slots:
      product: {description: software whose licence moves between users, open: true}
      old_user: {description: who has the licence now, open: true}
      new_user: {description: who should get it, open: true}
      keep_files: {description: move their saved work across too, values: ["yes", "no"]}
  training:
    slots:
      product: {description: software the course is about, open: true}
      organiser: {description: who arranges the course, open: true}
      learners: {description: people on the course, type: number, open: true}
