name: cameradealer
domains:
  body:
    slots:
      model: {description: camera the customer wants to buy, open: true}
      mount: {description: lens system of that camera}
      max_shutter: {description: highest acceptable shutter count, type: number, open: true}
      boxed: {description: must come with its original box, values: [yes, no]}
  lens:
    slots:
      focal_mm: {description: focal length in millimetres, type: number, open: true}
      mount: {description: system the lens must fit}
      cond: {description: lowest acceptable condition of the lens, values: [mint, good, heavily used]}
  sell:
    slots:
      gear: {description: equipment the customer is selling to us, open: true}
      mount: {description: system of the equipment being sold}
      payout: {description: how the customer is paid, values: [cash, bank transfer, shop credit]}
      valuation_time: {description: appointment time for the valuation, type: time, open: true}
kinds:
  mount: {values: [canon, nikon, sony, fujifilm, leica]}
