name: upholsterer
kinds:
  cloth: {values: [velvet, linen, leather, wool]}
  shade: {open: true}
domains:
  recover:
    slots:
      furniture: {description: "piece being reupholstered", open: true, values: [armchair, sofa]}
      fabric: {description: "covering material", kind: cloth}
      colour: {description: "shade of the new cover", kind: shade}
      collection: {description: "day we fetch the piece", values: [monday, tuesday, wednesday, thursday, friday]}
  curtains:
    slots:
      fabric: {description: "what the curtains are made of", values: [velvet, linen, wool]}
      colour: {description: "shade of the curtains", kind: shade}
      pairs: {description: "pairs to sew", type: number, open: true}
      lined: {description: "with lining", values: [yes, no]}
  measuring:
    slots:
      address: {description: "home we visit to measure", open: true}
      day: {description: "day of the measuring visit", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {description: "time of the visit", type: time, open: true}
