name: marqueehire
domains:
  tent:
    slots:
      venue: {description: where the marquee goes up, open: true}
      day: {description: day the marquee is put up}
      capacity: {description: people the marquee must hold, type: number, open: true}
      style: {description: type of marquee, values: [tipi, pole, frame, stretch]}
  seating:
    slots:
      deliver_to: {description: where the chairs are delivered, open: true}
      day: {description: day the chairs arrive}
      chairs: {description: number of chairs, type: number, open: true}
      signer: {description: who signs for the chairs, open: true}
  sitecheck:
    slots:
      place: {description: ground to be inspected, open: true}
      day: {description: day of the inspection}
      time: {description: time of the inspection, type: time, open: true}
      host: {description: who shows the inspector round, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
