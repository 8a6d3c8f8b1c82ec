name: officefurniture
domains:
  desks:
    slots:
      qty: {description: desks wanted, type: number, open: true}
      shape: {description: desk design, values: [straight, corner, sit-stand, bench]}
      colour: {description: desktop colour}
      floor: {description: floor of the building the desks go to, type: number, open: true}
  chairs:
    slots:
      qty: {description: chairs wanted, type: number, open: true}
      colour: {description: chair colour}
      arms: {description: with armrests, values: [yes, no]}
      floor: {description: floor of the building the chairs go to, type: number, open: true}
  install:
    slots:
      company: {description: client company, open: true}
      site_contact: {description: person who meets the fitters, open: true}
      access_from: {description: time the fitters can get in, type: time, open: true}
      access_until: {description: time the fitters must be out, type: time, open: true}
kinds:
  colour: {values: [white, black, grey, beech, blue]}
