name: funeralhome
kinds:
  person: {open: true}
  place: {open: true}
domains:
  service:
    slots:
      deceased: {description: "name of the person who has died", kind: person}
      type: {description: "burial or cremation", values: [burial, cremation]}
      venue: {description: "where the ceremony is held", kind: place}
      date: {description: "date of the funeral", open: true}
      time: {description: "hour the ceremony begins", type: time, open: true}
  cars:
    slots:
      pickup: {description: "where the limousine collects the family", kind: place}
      destination: {description: "where it takes them", kind: place}
      passengers: {description: "mourners travelling", values: ["1", "2", "3", "4", "5", "6", "7", "8"]}
  wake:
    slots:
      venue: {description: "place of the gathering afterwards", kind: place}
      date: {description: "date of the gathering", open: true}
      guests: {description: "expected attendance", type: number, open: true}
