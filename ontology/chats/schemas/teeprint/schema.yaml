name: teeprint
domains:
  garment:
    slots:
      base: {description: clothing to print on, values: [t-shirt, hoodie, apron, cap, vest]}
      fabric_colour: {description: colour of the clothing, kind: colour}
      ink_colour: {description: colour of the print, kind: colour}
      front_text: {description: words on the front, open: true}
      back_text: {description: words on the back, open: true}
      size: {description: clothing size, values: [small, medium, large, extra large]}
      units: {description: number of garments, type: number, open: true}
      organic: {description: organic cotton, values: [yes, no]}
  mug:
    slots:
      text: {description: words on the mugs, open: true}
      colour: {description: colour of the mugs}
      units: {description: number of mugs, type: number, open: true}
kinds:
  colour: {values: [white, black, red, yellow, purple, green]}
