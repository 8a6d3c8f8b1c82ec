name: copierlease
domains:
  toner:
    slots:
      colour: {description: toner colour, values: [black, cyan, magenta, yellow]}
      qty: {description: cartridges, type: number, open: true}
      office: {description: office the toner goes to, open: true}
      attn: {description: who the toner is marked for, open: true}
      day: {description: toner delivery day}
  engineer:
    slots:
      office: {description: office with the faulty copier, open: true}
      contact: {description: who meets the engineer, open: true}
      day: {description: day of the repair}
      time: {description: time of the repair, type: time, open: true}
  loaner:
    slots:
      office: {description: office that gets a temporary copier, open: true}
      qty: {description: temporary copiers, type: number, open: true}
      day: {description: day the temporary copier arrives}
      time: {description: time the temporary copier arrives, type: time, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
