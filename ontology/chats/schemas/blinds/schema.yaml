name: blinds
domains:
  blind:
    slots:
      type: {description: kind of blind, values: [roller, venetian, roman, vertical]}
      w: {description: blind width in cm, type: number, open: true}
      drop: {description: blind height in cm, type: number, open: true}
      room: {description: room the blind is for}
      shade: {description: colour or pattern of the blind, open: true}
      blackout: {description: must block all light, values: [yes, no]}
  curtains:
    slots:
      heading: {description: how the curtains hang, values: [eyelet, pencil pleat, tab top]}
      length: {description: curtain length in cm, type: number, open: true}
      room: {description: room the curtains are for}
      shade: {description: colour or pattern of the curtains, open: true}
kinds:
  room: {values: [bedroom, kitchen, living room, bathroom, study]}
