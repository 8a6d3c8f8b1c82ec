name: fieldwork
domains:
  survey:
    slots:
      site: {description: place where the researchers collect data, open: true}
      lead: {description: researcher in charge, open: true}
      habitat: {description: habitat studied, values: [woodland, wetland, grassland, coast]}
      staff: {description: staff on the trip, type: number, open: true}
      students: {description: students on the trip, type: number, open: true}
      day: {description: day of the survey}
  kit:
    slots:
      item: {description: equipment borrowed, open: true, values: [gps, drone, quadrat]}
      units: {description: how many are borrowed, type: number, open: true}
      borrower: {description: who signs for the equipment, open: true}
      day: {description: day the equipment is picked up}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
