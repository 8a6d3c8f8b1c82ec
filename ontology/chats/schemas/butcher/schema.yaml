name: butcher
domains:
  order:
    slots:
      cut: {description: "meat wanted", open: true, values: [sirloin, lamb shoulder]}
      weight: {description: "how much, with its unit", open: true}
      day: {description: "day it's picked up from the counter", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      boned: {description: "take the bone out?", values: [yes, no]}
  hogroast:
    slots:
      venue: {description: "where we set up the spit", open: true}
      day: {description: "day of the event", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      guests: {description: "mouths to feed", type: number, open: true}
      serving: {description: "time carving starts", type: time, open: true}
  class:
    slots:
      topic: {description: "skill taught", values: [sausages, knife skills, curing]}
      day: {description: "class day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      places: {description: "places booked", values: ["1", "2", "3", "4", "5", "6"]}
