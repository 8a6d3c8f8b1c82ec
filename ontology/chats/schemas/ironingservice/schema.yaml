name: ironingservice
domains:
  ironing:
    slots:
      shirts: {description: number of shirts, type: number, open: true}
      trousers: {description: pairs of trousers, type: number, open: true}
      sheets: {description: number of bed sheets, type: number, open: true}
      returned: {description: how the ironing comes back, values: [on hangers, folded]}
      starch: {description: amount of starch, values: [nothing, light, heavy]}
      speed: {description: turnaround, values: [same day, next day, standard]}
      cust_name: {description: customer, open: true}
      safe_place: {description: where to leave it if nobody is in, open: true}
      sms: {description: send a text when it is ready, values: [yes, no]}
