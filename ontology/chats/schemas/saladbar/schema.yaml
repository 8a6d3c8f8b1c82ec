name: saladbar
domains:
  salad:
    slots:
      base: {description: leaves or grains at the bottom, values: [lettuce, spinach, quinoa, pasta]}
      protein: {description: main topping, open: true, values: [chicken, tofu]}
      dressing: {description: salad dressing, open: true}
      croutons: {description: add croutons, values: [yes, no]}
      size: {description: salad size}
  drink:
    slots:
      kind: {description: which cold drink, values: [water, cola, lemonade, iced tea]}
      size: {description: drink size}
      ice: {description: ice in the glass, values: [yes, no]}
kinds:
  size: {values: [small, medium, large]}
