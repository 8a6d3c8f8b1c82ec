name: brewery
kinds:
  heads: {type: number, open: true}
domains:
  tour:
    slots:
      day: {description: "Day of the guided visit", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "Tour start", open: true, values: ["11:00", "15:00"]}
      visitors: {description: "How many are going round", kind: heads}
  bar:
    slots:
      day: {description: "day the taproom table is held", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "table held from", open: true, values: ["18:00", "20:30"]}
      seats: {description: "seats at the table", kind: heads}
  keg:
    slots:
      beer: {description: "style of beer in the keg", values: [lager, stout, pale ale, bitter]}
      address: {description: "delivery address", open: true}
      day: {description: "delivery day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      pump: {description: "borrow a hand pump?", values: [yes, no]}
