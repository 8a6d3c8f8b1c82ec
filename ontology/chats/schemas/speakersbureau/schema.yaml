name: speakersbureau
kinds:
  person: {open: true}
  subject: {open: true, values: [leadership, AI]}
  town: {open: true}
domains:
  keynote:
    slots:
      speaker: {description: "person booked to give the talk", kind: person}
      topic: {description: "subject of the talk", kind: subject}
      date: {description: "date of the talk", open: true}
      city: {description: "where it is given", kind: town}
      fee: {description: "most the client will pay", open: true}
  workshop:
    slots:
      facilitator: {description: "who runs the hands-on session", kind: person}
      theme: {description: "what the session covers", kind: subject}
      date: {description: "date of the session", open: true}
      attendees: {description: "people taking part", type: number, open: true}
  briefing:
    slots:
      day: {description: "day of the preparatory phone call", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {description: "time of the call", type: time, open: true}
