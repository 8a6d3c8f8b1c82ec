name: shoeshop
domains:
  purchase:
    slots:
      style: {description: kind of footwear wanted, values: [trainers, boots, sandals, slippers, loafers]}
      size: {description: UK shoe size, type: number, open: true}
      colour: {description: colour of the pair, open: true, values: [black, brown, white]}
      wide_fit: {description: whether a wide fitting is needed, values: [yes, no]}
      branch: {description: shop where the new pair is collected}
      day: {description: day the new pair is collected}
  refund:
    slots:
      receipt_no: {description: number printed on the receipt, open: true}
      branch: {description: shop where the unwanted pair is handed back}
      day: {description: day the unwanted pair is handed back}
  fitting:
    slots:
      customer: {description: name of the person having their feet measured, open: true}
      branch: {description: shop for the fitting}
      day: {description: day of the fitting}
      time: {description: time of the fitting, type: time, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  branch: {values: [high street, retail park, station arcade]}
