name: scootershare
domains:
  hire:
    slots:
      type: {description: kind of vehicle, values: [e-scooter, moped, e-bike]}
      start_dock: {description: dock where the vehicle is unlocked, open: true}
      end_dock: {description: dock where it is left, open: true}
      unlock_time: {description: when the reservation starts, type: time, open: true}
      helmet: {description: helmet included, values: [yes, no]}
  fault:
    slots:
      vehicle_id: {description: code printed on the faulty vehicle, open: true}
      type: {description: kind of vehicle that is faulty, values: [e-scooter, moped, e-bike]}
      issue: {description: which part is wrong, values: [brakes, battery, tyre, lights, lock]}
      location: {description: where the faulty vehicle is now, open: true}
  wallet:
    slots:
      top_up: {description: credit to add in euros, type: number, open: true}
      auto_reload: {description: refill the balance automatically, values: [yes, no]}
