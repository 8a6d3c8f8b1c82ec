name: framer
kinds:
  piece: {open: true}
domains:
  framing:
    slots:
      artwork: {description: "what is to be framed", kind: piece}
      moulding: {description: "frame material", values: [oak, black, gilt, aluminium]}
      mount: {description: "card border around the picture", values: [yes, no]}
      ready: {description: "date it must be finished", open: true}
  restoration:
    slots:
      piece: {description: "picture needing conservation", kind: piece}
      damage: {description: "what is the matter with it", open: true}
  hanging:
    slots:
      address: {description: "where the pictures go up", open: true}
      date: {description: "date of the installer's visit", open: true}
      time: {open: true, values: ["10:00", "15:00"]}
      pictures: {description: "how many to hang", open: true, values: ["1", "6"]}
