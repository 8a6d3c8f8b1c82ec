name: studyrooms
domains:
  room:
    slots:
      building: {description: campus building of the room, open: true}
      day: {description: day of the room booking}
      start: {description: booking starts, type: time, open: true}
      end: {description: booking ends, type: time, open: true}
      people: {description: size of the group, type: number, open: true}
      whiteboard: {description: needs a whiteboard, values: [yes, no]}
  locker:
    slots:
      building: {description: campus building of the locker, open: true}
      day: {description: day the locker is needed}
      size: {description: locker size, values: [small, large]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
