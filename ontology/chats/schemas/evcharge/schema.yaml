name: evcharge
domains:
  bay:
    slots:
      lot: {description: car park to park in, open: true}
      plate: {description: number plate of the parked car, open: true}
      arrive: {description: arrival time, type: time, open: true}
      leave: {description: leaving time, type: time, open: true}
      covered: {description: space under a roof, values: [yes, no]}
  charge:
    slots:
      plate: {description: number plate of the car to charge, open: true}
      speed: {description: charger speed, values: [slow, fast]}
      target_pct: {description: battery percent to charge up to, type: number, open: true}
      start: {description: when charging begins, type: time, open: true}
