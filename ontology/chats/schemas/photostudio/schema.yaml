name: photostudio
kinds:
  person: {open: true}
domains:
  shoot:
    slots:
      sitter: {description: "person being photographed", kind: person}
      style: {description: "type of session", values: [headshot, family, newborn, graduation]}
      date: {description: "date of the session", open: true, values: ["3 May", "June 12"]}
      time: {description: "start of the session", type: time, open: true}
  prints:
    slots:
      copies: {description: "number of prints", type: number, open: true}
      finish: {description: "paper surface", values: [matte, gloss]}
      recipient: {description: "who the prints are addressed to", kind: person}
      address: {description: "where prints are posted", open: true}
  makeup:
    slots:
      client: {description: "who is being made up", kind: person}
      date: {description: "date the artist is needed", open: true}
      time: {type: time, open: true}
