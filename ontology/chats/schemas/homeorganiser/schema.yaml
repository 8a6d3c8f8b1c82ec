name: homeorganiser
domains:
  declutter:
    slots:
      space: {description: part of the home to sort out}
      hours: {description: hours booked, type: number, open: true}
      organiser: {description: professional who comes, open: true}
      leftovers: {description: what happens to unwanted things, values: [donate, sell, bin]}
      day: {description: day of the decluttering}
  flatpack:
    slots:
      item: {description: furniture to assemble, open: true}
      count: {description: how many pieces, type: number, open: true}
      space: {description: where the furniture goes}
      anchor: {description: fix it to the wall, values: [yes, no]}
      day: {description: assembly day}
  labels:
    slots:
      count: {description: number of printed labels, type: number, open: true}
      space: {description: where the labels will be used}
kinds:
  space: {values: [loft, garage, pantry, bedroom, playroom, office]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
