name: expenses
domains:
  claim:
    slots:
      category: {description: what the money was spent on, values: [meals, lodging, transport, stationery, software]}
      merchant: {description: business that was paid, open: true}
      amount: {description: sum spent, type: number, open: true}
      date: {description: date of the purchase, open: true}
      project: {description: project code the purchase is charged to, open: true}
      receipt: {description: does the claimant have a receipt, values: ["yes", "no"]}
  mileage:
    slots:
      from: {description: start of the drive, open: true}
      to: {description: end of the drive, open: true}
      miles: {description: distance driven, type: number, open: true}
      date: {description: date of the drive, open: true}
      project: {description: project code the drive is charged to, open: true}
