name: juicebar
domains:
  smoothie:
    slots:
      fruit: {description: main fruit of the smoothie, open: true, values: [banana, mango]}
      base: {description: liquid it is blended with, values: [water, milk, yogurt, orange juice]}
      protein: {description: add protein powder, values: [yes, no]}
      size: {description: smoothie size}
      how_many: {description: number of smoothies, type: number, open: true}
  bowl:
    slots:
      fruit: {description: fruit in the breakfast bowl, open: true}
      topping: {description: topping on the bowl, values: [granola, nuts, seeds, honey]}
      size: {description: bowl size}
kinds:
  size: {values: [small, medium, large]}
