name: songfinder
domains:
  music:
    slots:
      song: {description: title of the track, open: true}
      artist: {description: singer or band, open: true}
      genre: {description: style of music, values: [pop, rock, jazz, hip hop, classical, country]}
      shuffle: {description: play in random order, values: [yes, no]}
      volume: {description: volume level, type: number, open: true}
  gig:
    slots:
      artist: {description: who to see live, open: true}
      city: {description: city of the concert, open: true}
      tickets: {description: number of tickets, type: number, open: true}
