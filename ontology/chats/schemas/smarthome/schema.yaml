name: smarthome
kinds:
  room: {values: [kitchen, bedroom, living room, office]}
domains:
  lights:
    slots:
      room: {description: room whose lights are set}
      brightness: {description: light level, values: [dim, medium, bright]}
      off_time: {description: when the lights switch off, type: time, open: true}
  heating:
    slots:
      room: {description: room to heat}
      temperature: {description: target in degrees, type: number, open: true}
      start: {description: when the heating comes on, type: time, open: true}
      end: {description: when the heating goes off, type: time, open: true}
  music:
    slots:
      room: {description: room where music plays}
      artist: {description: who to play, open: true}
      shuffle: {description: play in random order, values: [yes, no]}
