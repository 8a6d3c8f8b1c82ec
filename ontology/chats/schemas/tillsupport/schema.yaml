name: tillsupport
domains:
  swap:
    slots:
      store: {description: shop where faulty hardware is replaced, open: true}
      device: {description: hardware to replace, values: [card reader, scanner, printer, cash drawer]}
      units: {description: how many are replaced, type: number, open: true}
      day: {description: day of the replacement}
  upgrade:
    slots:
      store: {description: shop whose till software is upgraded, open: true}
      day: {description: day of the software upgrade}
      time: {description: when the upgrade starts, type: time, open: true}
      approver: {description: who signs off the upgrade, open: true}
  training:
    slots:
      store: {description: shop where staff are trained, open: true}
      day: {description: training day}
      time: {description: when training starts, type: time, open: true}
      staff: {description: number of trainees, type: number, open: true}
      organiser: {description: who arranges the training at the shop, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, sunday]}
