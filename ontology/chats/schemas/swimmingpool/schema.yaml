name: swimmingpool
kinds:
  person: {open: true}
domains:
  lane:
    slots:
      day: {description: "day of the lane swim", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {open: true, values: ["07:00", "19:00"]}
      pace: {description: "speed of lane", values: [slow, medium, fast]}
  tuition:
    slots:
      swimmer: {description: "who is learning", kind: person}
      stroke: {description: "stroke to be taught", values: [crawl, breaststroke, backstroke, butterfly]}
      day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "lesson start", open: true, values: ["09:30", "16:00"]}
  sauna:
    slots:
      guest: {description: "name on the sauna booking", kind: person}
      day: {description: "day in the sauna", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      towels: {description: "towels provided?", values: [yes, no]}
