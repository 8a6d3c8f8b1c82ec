name: insurance
domains:
  claim:
    slots:
      policy: {description: Policy number the claim is made on, open: true, values: [HP-10442, MT-88120]}
      cause: {description: Cause of the loss, values: [theft, fire, flood, accident]}
      item: {description: Thing that was lost or damaged, open: true}
      date: {description: Date it happened, open: true}
      amount: {description: Amount claimed, open: true}
  quote:
    slots:
      item: {description: Thing to be insured, open: true}
      value: {kind: amount, description: What it is worth}
      start: {kind: date, description: Date cover should begin}
  callback:
    slots:
      phone: {description: Number to ring, open: true}
      date: {description: Date of the call, open: true}
      time: {description: Time of the call, type: time, open: true}
kinds:
  amount: {open: true}
  date: {open: true}
