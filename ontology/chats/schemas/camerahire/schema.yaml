name: camerahire
domains:
  kit:
    slots:
      body: {description: camera model, open: true, values: [Sony FX3, Canon R5]}
      lens: {description: type of lens, values: [wide, standard, telephoto, macro]}
      batteries: {description: spare batteries, type: number, open: true}
      out_day: {description: day the hire starts, kind: day}
      back_day: {description: day the kit is returned, kind: day}
      insured: {description: damage cover taken, values: [yes, no]}
  crew:
    slots:
      role: {description: technician hired, values: [camera operator, sound, lighting]}
      day: {description: day the technician works}
      call_time: {description: time the technician starts, type: time, open: true}
      location: {description: place of the shoot, open: true}
  dropoff:
    slots:
      addr: {description: where the kit is delivered, open: true}
      signee: {description: who signs for the delivery, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
