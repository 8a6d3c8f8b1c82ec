name: wholesaler
domains:
  stock:
    slots:
      line: {description: product to order, open: true}
      amount: {description: how many units of the pack size, type: number, open: true}
      unit: {description: pack size, values: [case, sack, pallet, tray]}
      temp: {description: storage on the lorry, values: [ambient, chilled, frozen]}
      outlet: {description: customer's shop or cafe that receives the order, open: true}
      run: {description: delivery day}
  claim:
    slots:
      line: {description: product that had a problem, open: true}
      amount: {description: how many packs were affected, type: number, open: true}
      issue: {description: what went wrong, values: [missing, out of date, crushed, overcharged]}
      inv_no: {description: invoice number of the faulty delivery, open: true}
      outlet: {description: shop or cafe that had the faulty delivery, open: true}
kinds:
  run: {values: [monday, tuesday, wednesday, thursday, friday]}
