name: archive
kinds:
  person: {open: true}
  ref: {open: true, values: ["MS 12", "QS/4/1"]}
domains:
  readingroom:
    slots:
      reader: {description: "researcher's name", kind: person}
      day: {description: "day of the visit", values: [monday, tuesday, wednesday, thursday, friday]}
      arrival: {description: "time they arrive", type: time, open: true}
      shelfmark: {description: "reference of the box to be fetched", kind: ref}
  copying:
    slots:
      reference: {description: "catalogue code of the item to scan", kind: ref, open: true}
      pages: {description: "pages to copy", type: number, open: true}
      format: {description: "how copies are supplied", values: [paper, pdf, tiff]}
  genealogy:
    slots:
      ancestor: {description: "person being traced", kind: person}
      parish: {description: "where they lived", open: true}
      record: {description: "kind of register searched", values: [baptism, marriage, burial]}
