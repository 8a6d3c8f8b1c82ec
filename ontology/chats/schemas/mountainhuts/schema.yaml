name: mountainhuts
domains:
  hut:
    slots:
      name: {description: name of the mountain refuge, open: true}
      date: {description: date of the overnight stay, open: true}
      hikers: {description: number of beds, type: number, open: true}
      half_board: {description: supper and breakfast included, values: [yes, no]}
      arrive: {description: expected arrival time, type: time, open: true}
  porter:
    slots:
      from: {description: where the packs are picked up, open: true}
      to: {description: where the packs are carried to, open: true}
      packs: {description: number of packs carried, type: number, open: true}
      date: {description: date the packs are carried, open: true}
  guide:
    slots:
      grade: {description: difficulty of the guided hike, values: [easy, moderate, hard]}
      group: {description: people on the guided hike, type: number, open: true}
      date: {description: date of the guided hike, open: true}
