name: craftclub
domains:
  workshop:
    slots:
      craft: {description: craft being taught}
      adults: {description: grown-ups attending, type: number, open: true}
      children: {description: under-16s attending, type: number, open: true}
      day: {description: day of the workshop}
      left_handed: {description: needs left-handed tools or teaching, values: [yes, no]}
      booked_by: {description: name on the workshop booking, open: true}
  kit:
    slots:
      craft: {description: craft the take-home kit is for}
      colour: {description: colour of the yarn or thread, open: true}
      qty: {description: number of kits, type: number, open: true}
      day: {description: day the kits are picked up}
      collector: {description: who picks up the kits, open: true}
kinds:
  craft: {values: [knitting, crochet, embroidery, weaving, macrame]}
  day: {values: [tuesday, thursday, friday, saturday, sunday]}
