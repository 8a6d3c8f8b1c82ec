name: cookeryschool
domains:
  course:
    slots:
      cuisine: {description: food taught in the class, open: true, values: [thai, italian, indian]}
      places: {description: how many people attend, type: number, open: true}
      diet: {description: dietary need in the class}
      month: {description: month of the class}
      session: {description: part of the day, values: [morning, afternoon, evening]}
  apron:
    slots:
      qty: {description: number of aprons, type: number, open: true}
      text: {description: words stitched on the apron, open: true}
  homelesson:
    slots:
      cuisine: {description: food taught in the customer's own kitchen, open: true}
      cooks: {description: people at the home lesson, type: number, open: true}
      diet: {description: dietary need at the home lesson}
      month: {description: month of the home lesson}
      hob: {description: type of hob in the home, values: [gas, induction, electric]}
kinds:
  diet: {values: [nothing, vegetarian, vegan, halal, gluten free]}
  month: {values: [january, february, march, april, may, june]}
