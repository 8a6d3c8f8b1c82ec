name: museum
domains:
  admission:
    slots:
      date: {description: date of the visit, open: true}
      adults: {description: number of adult tickets, type: number, open: true}
      children: {description: number of child tickets, type: number, open: true}
      exhibition: {description: special exhibition to see, open: true, values: [Vikings, Monet]}
  tour:
    slots:
      date: {description: date of the guided tour, open: true}
      time: {description: when the tour sets off, type: time, open: true}
      language: {description: language the guide speaks, values: [english, french, german, spanish]}
  workshop:
    slots:
      craft: {description: kids' activity, values: [pottery, painting, fossils]}
      date: {description: date of the kids' workshop, open: true}
      children: {description: children taking part, type: number, open: true}
