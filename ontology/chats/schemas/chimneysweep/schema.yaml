name: chimneysweep
domains:
  sweep:
    slots:
      fire: {description: what the chimney serves, values: [open fire, wood burner, gas fire, range cooker]}
      flues: {description: how many chimneys need sweeping, type: number, open: true}
      storeys: {description: how many floors the house has, type: number, open: true}
      nest: {description: There is a bird's nest to clear., values: [yes, no]}
      cert: {description: Customer wants a certificate for the insurer., values: [yes, no]}
      customer: {description: name of the householder, open: true}
      addr: {description: address of the house, open: true}
      date: {description: date of the visit, open: true}
      arrival: {description: time the sweep arrives, type: time, open: true}
