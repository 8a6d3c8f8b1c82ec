name: dronesurvey
domains:
  roofscan:
    slots:
      site: {description: property whose roof is scanned, open: true}
      day: {description: day of the roof scan}
      time: {description: time of the roof scan, type: time, open: true}
      pilot: {description: pilot requested for the roof scan, open: true}
  promo:
    slots:
      site: {description: location of the promotional video, open: true}
      day: {description: filming day}
      time: {description: filming time, type: time, open: true}
      pilot: {description: pilot requested for the video, open: true}
      clips: {description: edited clips wanted, type: number, open: true}
  mapping:
    slots:
      site: {description: land to be mapped, open: true}
      day: {description: day of the mapping flight}
      acres: {description: area to map in acres, type: number, open: true}
      pilot: {description: pilot requested for the mapping, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
