name: gasbottles
domains:
  order:
    slots:
      gas: {description: gas to deliver}
      cylinders: {description: full cylinders ordered, type: number, open: true}
      address: {description: delivery address, open: true}
      day: {description: delivery day}
  returns:
    slots:
      gas: {description: gas that the returned cylinders held}
      cylinders: {description: cylinders being returned, type: number, open: true}
      address: {description: where the returns are picked up, open: true}
      day: {description: pickup day for the returns}
  inspection:
    slots:
      address: {description: where the cylinder cage is inspected, open: true}
      day: {description: inspection day}
      time: {description: inspection time, type: time, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  gas: {values: [propane, butane, argon, helium, carbon dioxide]}
