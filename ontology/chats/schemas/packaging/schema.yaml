name: packaging
domains:
  carton:
    slots:
      length: {description: box length in cm, type: number, open: true}
      width: {description: box width in cm, type: number, open: true}
      wall: {description: board strength, values: [single, double, triple]}
      run: {description: number of boxes made, type: number, open: true}
      print: {description: wording printed on the box, open: true}
      ink: {description: ink colour on the box}
  label:
    slots:
      text: {description: wording on the labels, open: true}
      run: {description: number of labels made, type: number, open: true}
      ink: {description: ink colour on the labels}
      waterproof: {description: must the labels survive getting wet, values: ["yes", "no"]}
kinds:
  ink: {values: [black, red, blue, green]}
