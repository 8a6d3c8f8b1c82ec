name: coffeecart
domains:
  cart:
    slots:
      venue: {description: where the coffee cart sets up, open: true}
      event_date: {description: date of the event, open: true}
      opens: {description: time serving starts, type: time, open: true}
      closes: {description: time serving stops, type: time, open: true}
      guests: {description: expected number of guests, type: number, open: true}
      power: {description: Is there a mains socket on site?, values: [yes, no]}
      milk: {description: main milk to stock, values: [dairy, oat, soya, almond]}
  pastries:
    slots:
      item: {description: baked goods to supply, values: [croissants, muffins, brownies, doughnuts]}
      pieces: {description: how many pastries, type: number, open: true}
      drop_at: {description: time the pastries arrive, type: time, open: true}
      venue: {description: where the pastries are delivered, open: true}
      date: {description: date the pastries are delivered, open: true}
