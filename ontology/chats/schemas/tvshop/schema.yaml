name: tvshop
domains:
  tv:
    slots:
      inches: {description: screen size, values: ["32", "43", "55", "65", "75"]}
      panel: {description: display technology, values: [oled, qled, lcd]}
      brand: {description: make of the television}
      limit: {description: most to spend on the television, type: number, open: true}
  soundbar:
    slots:
      brand: {description: make of the soundbar}
      subwoofer: {description: comes with a separate bass speaker, values: [yes, no]}
      limit: {description: most to spend on the soundbar, type: number, open: true}
  demo:
    slots:
      brand: {description: make the customer wants to see demonstrated in store}
      day: {description: day of the showroom demo, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      at: {description: time of the demo, type: time, open: true}
      surname: {description: surname for the demo booking, open: true}
kinds:
  brand: {open: true, values: [sony, samsung, lg]}
