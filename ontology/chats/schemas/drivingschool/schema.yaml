name: drivingschool
domains:
  lesson:
    slots:
      day: {}
      time: {type: time, open: true}
      pickup: {kind: place}
      instructor: {open: true}
      transmission: {values: [manual, automatic]}
  theory:
    slots:
      date: {open: true, values: [4 June, 12/01/2027]}
      centre: {open: true}
      language: {values: [english, welsh, polish]}
  practical:
    slots:
      date: {open: true}
      centre: {open: true}
      pickup: {kind: place}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  place: {open: true, values: [home, college]}
