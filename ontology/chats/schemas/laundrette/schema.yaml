name: laundrette
domains:
  wash:
    slots:
      bags: {description: bags of washing, type: number, open: true}
      temp: {description: wash temperature in degrees, values: ["30", "40", "60", "90"]}
      softener: {description: add fabric conditioner, values: [yes, no]}
      name: {description: name on the wash ticket, open: true}
  dryclean:
    slots:
      garment: {description: item to be dry cleaned, open: true, values: [suit, coat, dress]}
      stain: {description: what was spilled on it, open: true}
      name: {description: name on the dry cleaning ticket, open: true}
  van:
    slots:
      pickup_addr: {description: where the van collects the laundry, open: true}
      return_addr: {description: where clean laundry is brought back to, open: true}
      pickup_time: {description: when the van collects, type: time, open: true}
      contact: {description: who hands the laundry to the driver, open: true}
