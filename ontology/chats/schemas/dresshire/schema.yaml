name: dresshire
domains:
  rental:
    slots:
      outfit: {description: what is being hired, values: [ball gown, cocktail dress, jumpsuit, tuxedo]}
      designer: {description: label wanted, open: true}
      size: {description: dress size hired, type: number, open: true}
      colour: {description: colour of the outfit}
      out_day: {description: day the hire starts, kind: day}
      back_day: {description: day the outfit is returned, kind: day}
      insured: {description: add damage cover, values: [yes, no]}
  accessory:
    slots:
      piece: {description: extra to hire, values: [clutch, hat, shawl, gloves]}
      colour: {description: colour of the accessory}
  tryon:
    slots:
      day: {description: day of the try-on appointment}
      time: {description: time of the try-on, type: time, open: true}
      client: {description: who is coming to try things on, open: true}
kinds:
  colour: {open: true, values: [black, red, gold, silver]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
