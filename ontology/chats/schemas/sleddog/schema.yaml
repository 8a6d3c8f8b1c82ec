name: sleddog
domains:
  safari:
    slots:
      trail: {description: "route of the husky ride", values: [forest, lake, fell]}
      day: {description: "day of the ride", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "departure", open: true, values: ["10:00", "13:30"]}
      riders: {description: "people on the sleds", type: number, open: true}
  igloo:
    slots:
      checkin: {description: "first night in the glass igloo", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      nights: {type: number, open: true}
      sleepers: {description: "people staying", type: number, open: true}
  aurora:
    slots:
      night: {description: "night of the northern lights hunt", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      hotel: {description: "where the guide picks you up", open: true}
      photographer: {description: "bring a photographer", values: [yes, no]}
