name: murdermystery
domains:
  evening:
    slots:
      story: {description: setting of the murder mystery, values: [manor house, wild west, speakeasy, pirate]}
      date: {description: date of the event, open: true}
      sleuths: {description: guests taking part, type: number, open: true}
      begins: {description: start time, type: time, open: true}
      organiser: {description: person arranging the event, open: true}
      victim: {description: guest who plays the victim, open: true}
      actors: {description: professional actors attend, values: [yes, no]}
  prize:
    slots:
      item: {description: award for the best detective, values: [trophy, wine, chocolates]}
      engraving: {description: words put on the award, open: true}
      presenter: {description: who hands over the award, open: true}
      at: {description: time of the prize-giving, type: time, open: true}
