name: golfclub
domains:
  round:
    slots:
      day: {description: "day of play", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      tee: {description: "tee-off time", type: time, open: true}
      players: {description: "size of the playing group", values: ["1", "2", "3", "4"]}
      buggy: {description: "whether a cart is hired", values: [yes, no]}
  lesson:
    slots:
      pupil: {description: "who is being coached", open: true}
      weakness: {description: "part of the game to work on", open: true, values: [putting, bunkers]}
      day: {description: "lesson day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  dining:
    slots:
      day: {description: "day of the clubhouse meal", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "sitting time", type: time, open: true}
      covers: {description: "number eating", type: number, open: true}
