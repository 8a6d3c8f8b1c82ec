name: kidsparty
domains:
  party:
    slots:
      child: {description: birthday boy or girl, open: true}
      age: {description: age they are turning, type: number, open: true}
      date: {description: party date, open: true}
      guests: {description: children invited, type: number, open: true}
      theme: {description: party theme, open: true, values: [pirates, space]}
  entertainer:
    slots:
      act: {description: type of performer, values: [magician, clown, face painter, dj]}
      date: {description: date the performer is needed, open: true}
      time: {description: when the act starts, type: time, open: true}
  goodybags:
    slots:
      quantity: {kind: guests, description: how many party bags}
      theme: {description: design on the bags, open: true}
      sweets: {description: include sweets, values: [yes, no]}
kinds:
  guests: {type: number, open: true}
