name: costumehire
kinds:
  person: {open: true}
  date: {open: true}
domains:
  costume:
    slots:
      character: {description: "who or what they dress as", open: true, values: [pirate, Cleopatra]}
      wearer: {description: "person wearing it", kind: person}
      size: {values: [small, medium, large]}
      out: {description: "date it leaves the shop", kind: date}
      back: {description: "date it's returned", kind: date}
  wig:
    slots:
      colour: {description: "hair colour", values: [blonde, black, red, grey]}
      date: {description: "date the wig is picked up", kind: date}
  fitting:
    slots:
      customer: {description: "who comes to try on", kind: person}
      date: {description: "try-on date", kind: date}
      time: {description: "try-on time", open: true, values: ["11:00", "16:30"]}
