name: tailor
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
domains:
  suit:
    slots:
      fabric: {description: cloth for the made-to-measure suit, values: [wool, linen, tweed, velvet]}
      colour: {description: colour of the suit, open: true, values: [navy, grey]}
      waistcoat: {description: with a waistcoat or not, values: [yes, no]}
      budget: {description: most the customer will spend, open: true}
  fitting:
    slots:
      customer: {description: who is being measured, open: true}
      day: {description: day of the fitting}
      time: {description: time of the fitting, open: true, values: ["10:00", "16:30"]}
  alteration:
    slots:
      garment: {description: piece of clothing to alter, open: true}
      work: {description: the alteration needed, values: [shorten, lengthen, take in, let out]}
      dropoff: {kind: day, description: day it is brought in}
      ready: {kind: day, description: day it must be ready}
