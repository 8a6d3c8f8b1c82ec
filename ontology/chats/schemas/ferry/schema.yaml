name: ferry
kinds:
  port: {open: true, values: [Oban, Dover]}
domains:
  outbound:
    slots:
      from: {kind: port, description: port the outward crossing leaves from}
      to: {kind: port, description: port the outward crossing goes to}
      date: {description: date of the outward crossing, open: true}
      time: {description: outward sailing time, type: time, open: true}
      passengers: {description: people sailing out, type: number, open: true}
  homeward:
    slots:
      from: {kind: port, description: port the return crossing leaves from}
      date: {description: date of the return crossing, open: true}
      passengers: {description: people sailing back, type: number, open: true}
  cabin:
    slots:
      berths: {description: beds in the cabin, values: [1, 2, 3, 4]}
      window: {description: sea view wanted, values: [yes, no]}
