name: coachcharter
kinds:
  place: {open: true}
domains:
  outbound:
    slots:
      origin: {description: "where the coach picks the group up", kind: place}
      destination: {description: "where the group is going", kind: place}
      day: {description: "day of travel", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      depart: {description: "time the coach sets off", type: time, open: true}
      seats: {description: "passengers going out", type: number, open: true}
  return:
    slots:
      day: {description: "day the group comes home", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      depart: {description: "time of the homeward pick-up", type: time, open: true}
      seats: {description: "passengers coming back", type: number, open: true}
      dropoff: {description: "where the group is left at the end", kind: place}
  guide:
    slots:
      language: {description: "language of the commentary", values: [english, french, german, spanish]}
      city: {description: "place the guide shows round", kind: place}
