name: office
kinds:
  attendees: {type: number, open: true}
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
  person: {open: true}
domains:
  meetingroom:
    slots:
      organiser: {kind: person, description: who books the room}
      day: {description: day of the meeting}
      start: {description: meeting start, type: time, open: true}
      end: {description: meeting end, type: time, open: true}
      attendees: {description: headcount for the room, type: number, open: true}
  catering:
    slots:
      menu: {description: refreshments, values: [coffee, sandwiches, hot lunch]}
      day: {description: day the food is served}
      time: {description: when the food arrives, type: time, open: true}
      portions: {kind: attendees, description: how many to cater for, type: number, open: true}
  visitor:
    slots:
      guest: {kind: person, description: name of the visitor}
      host: {kind: person, description: employee being visited}
      day: {description: day of the visit}
