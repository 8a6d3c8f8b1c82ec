name: dogwalkers
domains:
  walk:
    slots:
      dog: {description: name of the dog to walk, open: true}
      walker: {description: person who walks the dog, open: true}
      minutes: {description: length of the walk, values: ["30", "45", "60", "90"]}
      off_lead: {description: dog may run loose, values: [yes, no]}
      day: {description: day of the walk}
      time: {description: when the walk starts, type: time, open: true}
  daycare:
    slots:
      dog: {description: name of the dog in daycare, open: true}
      size: {description: size of the dog, values: [small, medium, large]}
      day: {description: day at daycare}
      drop_off: {description: time the dog is left with us, type: time, open: true}
      pick_up: {description: time the owner fetches the dog, type: time, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
