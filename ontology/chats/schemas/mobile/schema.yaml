name: mobile
domains:
  plan:
    slots:
      number: {description: mobile number whose tariff changes, open: true}
      data: {description: monthly data allowance, values: [5GB, 20GB, 100GB, unlimited]}
      start: {description: when the new tariff begins, open: true}
  topup:
    slots:
      number: {description: mobile number to credit, open: true}
      amount: {description: credit to add, open: true, values: [£10, £20]}
  roaming:
    slots:
      number: {description: mobile number going abroad, open: true}
      country: {description: country being visited, open: true}
      start: {description: first date abroad, open: true}
      end: {description: last date abroad, open: true}
  handset:
    slots:
      model: {description: phone to buy, open: true}
      insured: {description: add handset insurance, values: [yes, no]}
