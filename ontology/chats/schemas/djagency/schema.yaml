name: djagency
domains:
  dj:
    slots:
      genre: {description: music the DJ plays, open: true, values: [house, soul, pop]}
      venue: {description: where the event is, open: true}
      date: {description: date of the DJ set, open: true}
      on_at: {description: time the set starts, type: time, open: true}
      off_at: {description: time the set ends, type: time, open: true}
      requests: {description: guests may ask for songs, values: [yes, no]}
  band:
    slots:
      lineup: {description: size of the live act, values: [solo, duo, trio, quartet]}
      venue: {description: where the band plays, open: true}
      date: {description: date the band plays, open: true}
      start: {description: time the band starts, type: time, open: true}
  effects:
    slots:
      item: {description: stage effect hired, values: [smoke, lasers, confetti, bubbles]}
      units: {description: number of machines, type: number, open: true}
