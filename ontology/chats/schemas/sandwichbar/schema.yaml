name: sandwichbar
domains:
  sandwich:
    slots:
      bread: {description: type of bread, values: [white, brown, wrap, bagel]}
      filling: {description: what goes inside, open: true, values: [ham, tuna]}
      toasted: {description: toast the sandwich, values: [yes, no]}
      count: {description: number of sandwiches, type: number, open: true}
      for: {description: who will eat the sandwich, open: true}
  soup:
    slots:
      kind: {description: which soup, values: [tomato, lentil, chicken, mushroom]}
      size: {description: cup or bowl, values: [cup, bowl]}
      count: {description: number of soups, type: number, open: true}
      for: {description: who will eat the soup, open: true}
