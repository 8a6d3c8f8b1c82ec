name: mattress
domains:
  mattress:
    slots:
      size: {description: size of the new mattress}
      feel: {description: firmness, values: [soft, medium, firm]}
      filling: {description: what it is made of, values: [memory foam, pocket sprung, latex, hybrid]}
      deliver_to: {description: delivery address, open: true}
      day: {description: delivery day}
  frame:
    slots:
      size: {description: size of the bed frame}
      finish: {description: colour or material of the frame, open: true, values: [oak, pine]}
      storage: {description: with drawers underneath, values: [yes, no]}
  recycling:
    slots:
      size: {description: size of the old mattress taken away}
      collect_from: {description: address where the old mattress is, open: true}
      day: {description: day the old mattress is taken away}
      n_items: {description: number of old mattresses, type: number, open: true}
kinds:
  size: {values: [single, double, king, super king]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
