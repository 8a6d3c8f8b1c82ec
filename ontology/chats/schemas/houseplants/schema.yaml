name: houseplants
domains:
  find:
    slots:
      plant: {description: plant to buy, open: true}
      light: {description: how much light its spot gets, values: [low, medium, bright]}
      pet_safe: {description: must be safe for pets, values: [yes, no]}
      budget: {description: most to spend, type: number, open: true}
      room: {description: room the new plant will live in, open: true}
  watering:
    slots:
      plant: {description: plant to water, open: true}
      room: {description: room where the watering is done, open: true}
      every_days: {description: days between waterings, type: number, open: true}
      time: {description: time of the watering reminder, type: time, open: true}
