name: timetabling
domains:
  lecture:
    slots:
      module: {description: course the lecture belongs to, open: true}
      lecturer: {description: who gives the lecture, open: true}
      day: {description: day of the lecture}
      hour: {description: lecture start, values: ["09:00", "11:00", "14:00", "16:00"]}
      seats: {description: seats needed in the lecture hall, type: number, open: true}
      record: {description: should the lecture be filmed, values: ["yes", "no"]}
  practical:
    slots:
      module: {description: course the practical belongs to, open: true}
      leader: {description: who runs the practical, open: true}
      day: {description: day of the practical}
      room_type: {description: space needed, values: [computer room, wet lab, studio, workshop]}
      seats: {description: places in the practical, type: number, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
