name: glassblowing
domains:
  taster:
    slots:
      day: {description: day of the hands-on taster}
      time: {description: start of the taster, type: time, open: true}
      heads: {description: people taking part in the taster, type: number, open: true}
      colour: {description: glass colour used in the taster}
  demo:
    slots:
      day: {description: day they watch the demonstration}
      time: {description: start of the demonstration, type: time, open: true}
      seats: {description: seats at the demonstration, type: number, open: true}
      artist: {description: glassblower they want to watch, open: true}
  commission:
    slots:
      piece: {description: object to be made to order, open: true, values: [vase, bowl]}
      colour: {description: colour of the ordered piece}
      maker: {description: glassblower who makes the ordered piece, open: true}
      day: {description: day the ordered piece is picked up}
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday, sunday]}
  colour: {values: [blue, green, red, amber, clear]}
