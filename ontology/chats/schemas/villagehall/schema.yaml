name: villagehall
kinds:
  clock: {open: true, values: ["10:00", "18:00"]}
domains:
  hire:
    slots:
      room: {description: "part of the building", values: [main hall, kitchen, committee room]}
      date: {description: "date wanted", open: true}
      from: {description: "hire begins", kind: clock}
      until: {description: "hire ends", kind: clock, open: true, values: ["12:00", "22:00"]}
      purpose: {description: "what it's for", open: true}
  furniture:
    slots:
      chairs: {description: "chairs to borrow", type: number, open: true}
      date: {description: "date they are borrowed", open: true}
  noticeboard:
    slots:
      event: {description: "event the poster announces", open: true}
      date: {description: "date printed on the poster", open: true}
      phone: {description: "contact number on the poster", open: true}
