name: icerink
domains:
  skate:
    slots:
      day: {description: day of the public skating session}
      time: {description: when the skating starts, type: time, open: true}
      skaters: {description: number of people skating, type: number, open: true}
      name: {description: who the skating tickets are held for, open: true}
  curling:
    slots:
      day: {description: day of the curling game}
      time: {description: when the curling starts, type: time, open: true}
      players: {description: number of curlers, type: number, open: true}
      captain: {description: person leading the curling group, open: true}
  fondue:
    slots:
      day: {description: day of the meal in the fondue hut}
      time: {description: time of the meal, type: time, open: true}
      covers: {description: number of diners, type: number, open: true}
      pot: {description: kind of fondue, values: [cheese, chocolate, meat]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
