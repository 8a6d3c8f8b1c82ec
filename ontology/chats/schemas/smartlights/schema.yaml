name: smartlights
domains:
  lights:
    slots:
      room: {description: room the lights are in}
      power: {description: lights on or off, values: ["on", "off"]}
      colour: {description: colour of the light, open: true, values: [red, warm white]}
      brightness: {description: brightness in percent, type: number, open: true}
  heating:
    slots:
      room: {description: room to heat}
      degrees: {description: target temperature, type: number, open: true}
      start: {description: when the heating comes on, type: time, open: true}
      end: {description: when the heating goes off, type: time, open: true}
      eco: {description: use energy saving mode, values: [yes, no]}
kinds:
  room: {values: [kitchen, bedroom, living room, bathroom, office]}
