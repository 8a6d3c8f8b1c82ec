name: warehouse
domains:
  move:
    slots:
      sku: {description: product code being moved, open: true}
      from_bin: {description: location it is taken from, open: true}
      to_bin: {description: location it is put into, open: true}
      cases: {description: cases moved, type: number, open: true}
  count:
    slots:
      sku: {description: product code to be counted, open: true}
      bin: {description: location to be counted, open: true}
      blind: {description: hide the expected figure from the counter, values: ["yes", "no"]}
  writeoff:
    slots:
      sku: {description: product code written off, open: true}
      cases: {description: cases written off, type: number, open: true}
      reason: {description: why the stock is written off, values: [damaged, expired, lost, recalled]}
