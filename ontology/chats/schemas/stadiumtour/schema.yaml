name: stadiumtour
domains:
  tour:
    slots:
      kind: {description: which behind-the-scenes arena tour, values: [self-guided, guided, roof walk]}
      day: {description: day of the tour}
      start: {description: tour start time, values: ["10:00", "12:00", "14:00", "16:00"]}
      visitors: {description: number of visitors, type: number, open: true}
      lead: {description: name of the lead visitor, open: true}
  photo:
    slots:
      backdrop: {description: where the souvenir photo is taken, values: [pitch, tunnel, dressing room, trophy room]}
      copies: {description: number of prints, type: number, open: true}
      framed: {description: prints come in frames, values: [yes, no]}
      day: {description: day the prints are picked up}
  certificate:
    slots:
      name: {description: name printed on the souvenir certificate, open: true}
      message: {description: dedication printed underneath, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, sunday]}
