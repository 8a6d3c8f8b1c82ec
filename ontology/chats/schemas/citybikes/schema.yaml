name: citybikes
domains:
  hire:
    slots:
      bike: {description: type of bike, values: [city, electric, mountain, tandem]}
      count: {description: number of bikes, type: number, open: true}
      from_dock: {description: where the bikes are picked up, open: true}
      to_dock: {description: where the bikes are returned, open: true}
      time: {description: pickup time, type: time, open: true}
      helmet: {description: helmets wanted, values: [yes, no]}
  route:
    slots:
      start: {description: where the cycle route begins, open: true}
      finish: {description: where the cycle route ends, open: true}
      style: {description: kind of route, values: [fastest, quietest, scenic]}
