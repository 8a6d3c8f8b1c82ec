name: machineshop
domains:
  job:
    slots:
      part: {description: part to be machined, open: true}
      material: {description: stock material, open: true, values: [aluminium, brass, steel]}
      qty: {description: pieces to make, type: number, open: true}
      operator: {description: who runs the machine, open: true}
      shift: {description: shift that makes the parts}
  qc:
    slots:
      part: {description: part to be inspected, open: true}
      sample: {description: pieces to measure, type: number, open: true}
      inspector: {description: who does the inspection, open: true}
      shift: {description: shift that inspects}
      cert: {description: is a certificate of conformity required, values: ["yes", "no"]}
kinds:
  shift: {values: [early, late, night]}
