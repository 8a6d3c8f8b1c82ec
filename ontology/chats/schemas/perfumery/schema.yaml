name: perfumery
domains:
  bottle:
    slots:
      scent: {description: name of the fragrance bought, open: true}
      ml: {description: bottle size in millilitres, values: ["30", "50", "100"]}
      engraving: {description: words engraved on the bottle, open: true}
      counter: {description: shop where the bottle is collected, kind: shop}
  samples:
    slots:
      family: {description: style of scent to sample}
      vials: {description: number of sample vials, type: number, open: true}
      vegan: {description: only vegan formulas, values: [yes, no]}
  blending:
    slots:
      guest: {description: who attends the make-your-own session, open: true}
      family: {description: style of scent to make at the session}
      shop: {description: shop hosting the session}
      time: {description: start of the session, type: time, open: true}
kinds:
  family: {values: [floral, citrus, woody, spicy, marine]}
  shop: {values: [bath, york, edinburgh, brighton]}
