name: carpetcare
domains:
  carpet:
    slots:
      rooms: {description: number of carpeted rooms to clean, type: number, open: true}
      stairs: {description: include the staircase, values: [yes, no]}
      method: {description: cleaning method, values: [steam, dry powder, shampoo]}
      fibre: {description: what the carpet is made of}
      address: {description: house where carpets are cleaned, open: true}
      date: {description: date of the carpet clean, open: true}
  rug:
    slots:
      fibre: {description: what the rug is made of}
      issue: {description: mark or smell on the rug, open: true}
      address: {description: where we collect the rug, open: true}
      collect_date: {description: date the rug is taken away, open: true}
      return_date: {description: date the rug comes back, open: true}
kinds:
  fibre: {values: [wool, synthetic, silk, sisal, cotton]}
