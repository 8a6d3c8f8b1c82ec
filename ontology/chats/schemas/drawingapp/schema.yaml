name: drawingapp
domains:
  shape:
    slots:
      kind: {description: shape to draw, values: [circle, square, triangle, star]}
      colour: {description: colour of the shape, open: true}
      count: {description: how many shapes, type: number, open: true}
      filled: {description: coloured in rather than an outline, values: [yes, no]}
  caption:
    slots:
      words: {description: text to write, open: true}
      colour: {description: colour of the text, open: true}
      font_size: {description: size of the letters, type: number, open: true}
      position: {description: where the text goes, values: [top, middle, bottom]}
