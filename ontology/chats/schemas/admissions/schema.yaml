name: admissions
domains:
  place:
    slots:
      child: {description: child who needs a school place, open: true}
      year: {description: school year they will join, type: number, open: true}
      first_choice: {description: preferred school, open: true}
      second_choice: {description: fallback school, open: true}
      sibling: {description: does a brother or sister already attend, values: ["yes", "no"]}
  tour:
    slots:
      school: {description: school to look round, open: true}
      time: {description: tour time, values: ["09:30", "13:30", "18:00"]}
      adults: {description: adults on the tour, type: number, open: true}
      kids: {description: children on the tour, type: number, open: true}
  bus:
    slots:
      rider: {description: name on the school bus pass, open: true}
      stop: {description: where they board, open: true}
