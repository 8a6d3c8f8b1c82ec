name: escaperoom
domains:
  game:
    slots:
      theme: {description: "which room they play", values: [pirate, prison, space, haunted]}
      day: {description: "day of the game", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      start: {description: "when the clock starts", open: true, values: ["14:00", "19:30"]}
      players: {description: "team size", values: ["2", "3", "4", "5", "6", "7", "8"]}
  karaoke:
    slots:
      day: {description: "day of the singing booth", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      start: {description: "booth start time", open: true, values: ["17:00", "21:00"]}
      singers: {description: "people in the booth", type: number, open: true}
  voucher:
    slots:
      recipient: {description: "name printed on the gift card", open: true}
      amount: {description: "value of the gift", open: true, values: ["£20", "£50"]}
      message: {description: "greeting to print", open: true}
