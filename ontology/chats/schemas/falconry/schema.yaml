name: falconry
domains:
  hawk_walk:
    slots:
      day: {description: day of the woodland walk with a hawk}
      time: {description: walk sets off at, type: time, open: true}
      walkers: {description: people on the walk, type: number, open: true}
      falconer: {description: staff member wanted for the walk, open: true}
  lesson:
    slots:
      day: {description: day of the handling lesson}
      bird: {description: bird handled in the lesson}
      pupils: {description: people in the lesson, type: number, open: true}
      instructor: {description: staff member wanted for the lesson, open: true}
  photos:
    slots:
      day: {description: day of the photo session}
      time: {description: photo session begins at, type: time, open: true}
      bird: {description: bird to be photographed}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  bird: {values: [owl, eagle, falcon, vulture]}
