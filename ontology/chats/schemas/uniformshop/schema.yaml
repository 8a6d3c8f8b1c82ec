name: uniformshop
domains:
  uniform:
    slots:
      school: {description: school whose uniform it is, open: true}
      garment: {description: item of uniform, values: [blazer, jumper, polo shirt, trousers, skirt, tie]}
      age: {description: size given as the child's age in years, type: number, open: true}
      qty: {description: how many of the garment, type: number, open: true}
      pupil: {description: child who will wear it, open: true}
      colour: {description: colour of the garment}
  labels:
    slots:
      text: {description: name printed on the name labels, open: true}
      fixing: {description: how the labels attach, values: [sew-in, iron-on, stick-on]}
      qty: {description: number of labels, type: number, open: true}
      colour: {description: colour of the lettering}
kinds:
  colour: {values: [navy, red, green, black, grey]}
