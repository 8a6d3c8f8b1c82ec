name: cinema
domains:
  tickets:
    slots:
      film: {description: film to see, open: true}
      day: {description: day of the screening, values: [thursday, friday, saturday, sunday]}
      time: {description: showtime, type: time, open: true}
      seats: {description: number of seats, type: number, open: true}
  snacks:
    slots:
      food: {description: snack ordered ahead, values: [popcorn, nachos, hot dog, ice cream]}
      size: {description: portion size, values: [small, regular, large]}
      quantity: {description: how many portions, type: number, open: true}
  parking:
    slots:
      day: {description: day a space is needed, values: [thursday, friday, saturday, sunday]}
      plate: {description: vehicle registration, open: true}
      accessible: {description: disabled bay needed, values: [yes, no]}
