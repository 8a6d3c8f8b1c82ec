name: windscreens
domains:
  glass:
    slots:
      car: {description: make and model with damaged glass, open: true}
      pane: {description: which glass is damaged}
      damage: {description: how bad it is, values: [chip, crack, shattered]}
      insurer: {description: insurance company paying, open: true}
      claim_no: {description: insurance claim reference, open: true}
      day: {description: day of the glass repair}
  tint:
    slots:
      car: {description: make and model to be tinted, open: true}
      pane: {description: which glass gets the film}
      shade: {description: darkness of the film, values: [light, medium, limo]}
      day: {description: day of the tinting}
  wipers:
    slots:
      car: {description: car that gets new wiper blades, open: true}
      blades: {description: number of blades, values: ["1", "2", "3"]}
kinds:
  pane: {values: [windscreen, rear window, side window, sunroof]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
