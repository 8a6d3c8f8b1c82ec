name: printshop
domains:
  poster:
    slots:
      size: {values: [A1, A2, A3, A4]}
      copies: {type: number, open: true}
      finish: {values: [matte, glossy]}
      deadline: {open: true}
  thesis:
    slots:
      title: {open: true}
      author: {kind: name, open: true}
      copies: {type: number, open: true}
      binding: {values: [spiral, softback, hardback]}
      deadline: {open: true}
  businesscards:
    slots:
      name: {open: true}
      phone: {open: true}
      finish: {values: [matte, glossy]}
kinds:
  name: {open: true}
