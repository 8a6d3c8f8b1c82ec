name: glazier
domains:
  survey:
    slots:
      addr: {description: property to be measured up, open: true}
      day: {description: day of the measuring visit}
      meet: {description: who meets the surveyor, open: true}
      n_windows: {description: windows to measure, type: number, open: true}
  repair:
    slots:
      addr: {description: property with the broken glass, open: true}
      day: {description: day of the repair}
      eta: {description: time the repairer comes, type: time, open: true}
      n_panes: {description: panes to replace, type: number, open: true}
  showroom:
    slots:
      day: {description: day of the showroom appointment}
      time: {description: time of the showroom appointment, type: time, open: true}
      customer: {description: who comes to the showroom, open: true}
      frame: {description: frame material they want to see, values: [timber, upvc, aluminium]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
