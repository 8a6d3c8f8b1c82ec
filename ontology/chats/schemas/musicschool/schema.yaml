name: musicschool
domains:
  lessons:
    slots:
      pupil: {open: true}
      instrument: {}
      day: {values: [monday, tuesday, wednesday, thursday, saturday]}
      time: {open: true, values: ["16:00", "17:30"]}
  rental:
    slots:
      instrument: {}
      months: {type: number, open: true}
      case: {values: [yes, no]}
  exam:
    slots:
      candidate: {kind: pupil, open: true}
      instrument: {}
      grade: {values: [1, 2, 3, 4, 5, 6, 7, 8]}
      piece: {open: true}
kinds:
  pupil: {open: true}
  instrument: {open: true, values: [piano, violin, guitar]}
