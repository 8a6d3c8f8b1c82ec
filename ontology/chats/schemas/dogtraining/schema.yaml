name: dogtraining
kinds:
  animal: {open: true}
  home: {open: true}
domains:
  obedience:
    slots:
      dog: {description: "the dog attending the class", kind: animal}
      level: {description: "which class", values: [puppy, basic, advanced]}
      day: {description: "class day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  homevisit:
    slots:
      dog: {description: "dog the behaviourist will see", kind: animal}
      issue: {description: "behaviour causing trouble", open: true, values: [barking, chewing]}
      address: {description: "where the trainer should come", kind: home}
      time: {description: "time of the visit", type: time, open: true}
  walking:
    slots:
      name: {description: "dog to be taken out", kind: animal}
      pickup: {description: "address the walker collects from", kind: home}
      day: {description: "day of the walk", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      minutes: {description: "length of walk in minutes", values: ["30", "45", "60", "90"]}
