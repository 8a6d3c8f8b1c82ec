name: whitegoods
domains:
  callout:
    slots:
      appliance: {description: machine that has broken down}
      brand: {description: maker of the broken machine, open: true, values: [Bosch, Beko, Miele]}
      err_code: {description: error code on the display, open: true}
      warranty: {description: still under warranty, values: [yes, no]}
      postcode: {description: postcode the engineer visits, open: true}
      window: {description: part of the day for the visit, values: [morning, afternoon, evening]}
  spares:
    slots:
      part: {description: spare part wanted, open: true}
      appliance: {description: machine the part is for}
      qty: {description: how many of the part, type: number, open: true}
      postcode: {description: postcode the part is sent to, open: true}
kinds:
  appliance: {values: [washing machine, dishwasher, fridge, tumble dryer, cooker]}
