name: tearoom
domains:
  afternoon_tea:
    slots:
      adults: {description: number of grown-ups, type: number, open: true}
      children: {description: number of children, type: number, open: true}
      day: {description: day of the visit}
      sitting: {description: time of the sitting, values: ["11:30", "13:30", "15:00", "16:30"]}
      seating: {description: where the table is, values: [garden, conservatory, fireside]}
      blend: {description: tea served at the table}
      booked_by: {description: name on the booking, open: true}
  caddy:
    slots:
      blend: {description: loose tea in the tins bought from the shop}
      tins: {description: number of tins, type: number, open: true}
      tag: {description: name written on the gift tag, open: true}
      day: {description: day the tins are picked up}
kinds:
  blend: {open: true, values: [earl grey, assam, darjeeling, peppermint]}
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
