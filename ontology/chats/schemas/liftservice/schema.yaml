name: liftservice
domains:
  repair:
    slots:
      bldg: {description: building with the faulty lift, open: true}
      fault: {description: what the lift is doing wrong, values: [doors, noise, buttons, not moving]}
      day: {description: repair day}
      time: {description: repair time, type: time, open: true}
      poc: {description: person on site for the repair, open: true}
  audit:
    slots:
      bldg: {description: building due a safety inspection, open: true}
      lifts: {description: lifts to inspect, type: number, open: true}
      day: {description: inspection day}
      time: {description: inspection time, type: time, open: true}
      poc: {description: person on site for the inspection, open: true}
  clean:
    slots:
      bldg: {description: building whose lift cars are deep cleaned, open: true}
      lifts: {description: lifts to clean, type: number, open: true}
      day: {description: cleaning day}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
