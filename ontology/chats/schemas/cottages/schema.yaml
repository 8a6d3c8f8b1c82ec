name: cottages
domains:
  stay:
    slots:
      setting: {description: surroundings of the holiday cottage, values: [coast, countryside, village, lakeside]}
      bedrooms: {description: bedrooms needed, type: number, open: true}
      arrival_date: {description: first day of the stay, open: true}
      departure_date: {description: last day of the stay, open: true}
      hot_tub: {description: cottage must have a hot tub, values: [yes, no]}
      property: {description: name of the cottage, open: true}
  logs:
    slots:
      sacks: {description: sacks of firewood, type: number, open: true}
      date: {description: date the firewood is delivered, open: true}
  cleaning:
    slots:
      property: {description: cottage to be cleaned, open: true}
      date: {description: date of the extra clean, open: true}
      level: {description: how thorough the clean is, values: [linen only, standard, deep]}
