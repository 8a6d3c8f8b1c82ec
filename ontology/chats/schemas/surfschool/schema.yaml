name: surfschool
kinds:
  spot: {open: true, values: [Fistral, Croyde]}
domains:
  lesson:
    slots:
      beach: {description: "beach where the lesson runs", kind: spot}
      day: {description: "day in the water", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "meeting time", open: true, values: ["09:00", "14:00"]}
      surfers: {description: "number being taught", type: number, open: true}
  hire:
    slots:
      board: {description: "sort of board rented", values: [foamie, longboard, shortboard]}
      location: {description: "beach the kit is brought to", kind: spot}
      day: {description: "rental day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      wetsuit: {description: "wetsuit included", values: [yes, no]}
  bunkhouse:
    slots:
      arrival: {description: "first night", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      beds: {description: "bunks needed", type: number, open: true}
      nights: {description: "nights staying", values: ["1", "2", "3", "4", "5", "6", "7"]}
