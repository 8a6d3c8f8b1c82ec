name: bookshop
kinds:
  book: {open: true}
  weekday: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
domains:
  order:
    slots:
      title: {description: "book the customer wants", kind: book}
      binding: {description: "edition", values: [hardback, paperback]}
      copies: {description: "how many", type: number, open: true}
      collect: {description: "day they'll pick it up", kind: weekday}
  signing:
    slots:
      author: {description: "writer whose event they attend", open: true}
      day: {description: "day of the event", kind: weekday}
      seats: {description: "seats reserved", type: number, open: true}
  tradein:
    slots:
      book: {description: "second-hand book offered to us", kind: book}
      condition: {description: "state it is in", values: [new, good, worn]}
      day: {description: "day they bring it in", kind: weekday}
