name: cruiseship
kinds:
  room: {open: true}
domains:
  excursion:
    slots:
      port: {description: "port where the shore trip takes place", open: true, values: [Bergen, Naples]}
      day: {description: "day ashore", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      guests: {description: "people going ashore", type: number, open: true}
  restaurant:
    slots:
      day: {description: "evening of the speciality dinner", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "sitting", type: time, open: true}
      diners: {description: "people at the table", type: number, open: true}
      cabin: {description: "cabin the meal is charged to", kind: room}
  maintenance:
    slots:
      stateroom: {description: "cabin with the fault", kind: room}
      fault: {description: "what is not working", open: true}
      time: {description: "when the engineer may enter", type: time, open: true}
