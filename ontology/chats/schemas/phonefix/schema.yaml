name: phonefix
domains:
  repair:
    slots:
      handset: {description: make and model of the broken phone, open: true}
      fault: {description: part that is broken, values: [screen, battery, charging port, camera, speaker]}
      loaner: {description: wants a courtesy phone meanwhile, values: [yes, no]}
      branch: {description: shop doing the repair}
      drop_time: {description: when the phone is brought in, type: time, open: true}
  transfer:
    slots:
      src_device: {description: device the data is copied from, open: true}
      dst_device: {description: device the data is copied to, open: true}
      content: {description: what to copy, values: [photos, contacts, messages, everything]}
      branch: {description: shop doing the data transfer}
kinds:
  branch: {values: [high street, retail park, station]}
