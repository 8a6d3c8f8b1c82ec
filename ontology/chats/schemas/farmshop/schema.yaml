name: farmshop
domains:
  vegbox:
    slots:
      size: {description: size of the vegetable box, values: [small, medium, large]}
      frequency: {description: how often the box comes, values: [weekly, fortnightly, monthly]}
      day: {description: delivery day for the box}
      exclude: {description: a vegetable to leave out, open: true}
  butcher:
    slots:
      cut: {description: meat ordered, open: true, values: [sausages, whole chicken]}
      weight: {description: how much meat, open: true, values: [500g, 2 kg]}
      day: {description: day the meat is wanted}
  picking:
    slots:
      fruit: {description: pick-your-own crop, values: [strawberries, raspberries, apples, pumpkins]}
      day: {description: day of the pick-your-own visit}
      time: {description: arrival slot, type: time, open: true}
      people: {description: number of pickers, type: number, open: true}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
