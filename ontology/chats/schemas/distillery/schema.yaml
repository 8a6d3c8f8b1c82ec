name: distillery
domains:
  tour:
    slots:
      day: {description: Day of the distillery tour.}
      start: {description: Time the tour begins., type: time, open: true}
      guests: {description: How many go on the tour., type: number, open: true}
      site: {description: Which site is toured.}
  blending:
    slots:
      day: {description: Day of the blend-your-own workshop.}
      places: {description: Places wanted at the workshop., type: number, open: true}
      spirit: {description: Spirit to blend., values: [gin, whisky, rum]}
      site: {description: Site where the workshop is held.}
  minibus:
    slots:
      day: {description: Day of the minibus ride.}
      pickup: {description: Where the minibus collects you., open: true}
      leaves: {description: Time the minibus collects you., type: time, open: true}
      seats: {description: Seats on the minibus., type: number, open: true}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
  site: {values: [glenmoor, harbourside, old mill]}
