name: bubbletea
domains:
  tea:
    slots:
      flavour: {description: flavour of the tea, open: true, values: [taro, matcha, mango]}
      topping: {description: what is added to the cup, values: [tapioca, jelly, pudding, red bean]}
      sugar: {description: sweetness in percent, values: [0, 25, 50, 75, 100]}
      iced: {description: served cold with ice, values: [yes, no]}
      size: {description: cup size, values: [regular, large]}
      cups: {description: number of cups, type: number, open: true}
      name: {description: name to call out, open: true}
