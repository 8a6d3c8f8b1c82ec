name: ridehail
domains:
  ride:
    slots:
      pickup: {description: where the ride starts, open: true}
      dropoff: {description: where the ride ends, open: true}
      time: {description: pickup time, type: time, open: true}
      riders: {description: number of passengers, type: number, open: true}
      car: {description: class of car, values: [economy, luxury, van]}
      shared: {description: share the car with strangers, values: [yes, no]}
  parking:
    slots:
      near: {description: place to park near, open: true}
      start: {description: time parking begins, type: time, open: true}
      hours: {description: hours of parking, type: number, open: true}
