name: safari
domains:
  camp:
    slots:
      reserve: {description: national park where the lodge is}
      unit: {description: type of accommodation, values: [tent, chalet, treehouse]}
      guests: {description: number of guests staying, type: number, open: true}
      month: {description: month of the stay, values: [june, july, august, september, october]}
      full_board: {description: all meals included, values: [yes, no]}
  drive:
    slots:
      reserve: {description: national park of the game drive}
      pax: {description: people in the jeep, type: number, open: true}
      depart: {description: time the jeep leaves, type: time, open: true}
      guide: {description: guide asked for by name, open: true}
  transfer:
    slots:
      from_town: {description: town or hotel where the road transfer begins, open: true}
      reserve: {description: national park the transfer goes to}
      pax: {description: people in the transfer, type: number, open: true}
kinds:
  reserve: {values: [serengeti, tarangire, ruaha, manyara]}
