name: flatpack
domains:
  spares:
    slots:
      product: {description: piece of furniture the spare is for, open: true}
      part: {description: spare needed, values: [screws, hinge, shelf, leg, handle, instructions]}
      part_no: {description: code from the manual, open: true}
      qty: {description: how many of the spare, type: number, open: true}
      postcode: {description: where the spare is sent, open: true}
  assembly:
    slots:
      product: {description: piece of furniture to be put together, open: true}
      postcode: {description: where the builder goes, open: true}
      day: {description: day of the build, values: [monday, tuesday, wednesday, thursday, friday, saturday]}
      arrival: {description: time the builder arrives, values: ["08:00", "10:00", "13:00", "15:00", "18:00"]}
      wall_fix: {description: Should the furniture be anchored to the wall?, values: [yes, no]}
  buyback:
    slots:
      product: {description: used furniture the customer sells back, open: true}
      postcode: {description: where the used furniture is, open: true}
