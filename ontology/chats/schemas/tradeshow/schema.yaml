name: tradeshow
domains:
  badges:
    slots:
      day: {description: show day the badges are valid}
      qty: {description: exhibitor badges needed, type: number, open: true}
      pickup_by: {description: who collects the badges, open: true}
      hall: {description: hall where badges are collected}
  pitch:
    slots:
      day: {description: day of the stage presentation}
      time: {description: time on stage, type: time, open: true}
      speaker: {description: who presents, open: true}
      hall: {description: hall whose stage is used}
  room:
    slots:
      day: {description: day of the private meeting room}
      time: {description: meeting start, type: time, open: true}
      pax: {description: people in the meeting, type: number, open: true}
      chair: {description: who hosts the meeting, open: true}
      hall: {description: hall the meeting room is in}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday]}
  hall: {values: [north, south, atrium, pavilion]}
