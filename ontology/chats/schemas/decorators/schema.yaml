name: decorators
domains:
  painting:
    slots:
      room: {description: room to be painted}
      wall_colour: {description: colour for the walls, open: true}
      trim_colour: {description: "colour for the woodwork, such as skirting and doors", open: true}
      finish: {description: sheen of the paint, values: [matt, eggshell, satin, gloss]}
      coats: {description: number of coats, values: ["1", "2", "3"]}
  wallpaper:
    slots:
      room: {description: room to be papered}
      pattern: {description: name of the paper design, open: true}
      rolls: {description: number of rolls, type: number, open: true}
      strip_old: {description: old paper has to be removed first, values: [yes, no]}
  blinds:
    slots:
      room: {description: room the blinds go in}
      colour: {description: colour of the blinds, open: true}
kinds:
  room: {values: [living room, kitchen, bedroom, hall, bathroom, study]}
