name: recipebox
domains:
  recipe:
    slots:
      dish: {description: dish to cook, open: true}
      ingredient: {description: ingredient the user wants to use up, open: true}
      diet: {description: special diet, values: [vegan, vegetarian, gluten free, low carb]}
      servings: {description: how many people it feeds, type: number, open: true}
      max_minutes: {description: longest cooking time in minutes, type: number, open: true}
      spicy: {description: should it be spicy, values: [yes, no]}
  plan:
    slots:
      dish: {description: dish to put in the meal plan, open: true}
      day: {description: day in the meal plan, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      meal: {description: which meal of the day, values: [breakfast, lunch, dinner]}
      people: {description: people eating the planned meal, type: number, open: true}
