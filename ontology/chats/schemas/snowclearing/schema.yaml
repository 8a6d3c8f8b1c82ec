name: snowclearing
domains:
  plow:
    slots:
      street_address: {description: property to be cleared, open: true}
      area: {description: what gets cleared, values: [driveway, sidewalk, parking lot, roof]}
      trigger_in: {description: inches of snow before we come, type: number, open: true}
      car_spaces: {description: how many cars fit on the area, type: number, open: true}
      deicer: {description: what we spread afterwards, values: [rock salt, sand, pet-safe, nothing]}
      not_before: {description: earliest time we may start, type: time, open: true}
      done_by: {description: time it must be finished, type: time, open: true}
      billing: {description: how the customer is charged, values: [per visit, monthly, seasonal]}
      contact: {description: person to call, open: true}
