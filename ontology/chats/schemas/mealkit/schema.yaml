name: mealkit
domains:
  plan:
    slots:
      diet: {description: eating style the recipes follow, values: [omnivore, vegetarian, vegan, pescatarian]}
      portions: {description: people each recipe feeds, values: ["1", "2", "3", "4", "6"]}
      meals_pw: {description: recipes per week, type: number, open: true}
      allergen: {description: ingredient that must be avoided, open: true, values: [nuts, gluten, dairy]}
      box_day: {description: day the kit arrives, values: [monday, wednesday, friday, sunday]}
      cook_day: {description: day the customer starts cooking and gets the recipe reminder, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      safe_place: {description: where to leave the box if nobody is home, open: true}
      promo: {description: discount code, open: true}
      quick_only: {description: only recipes under 20 minutes, values: [yes, no]}
      remind_at: {description: time of the recipe reminder, type: time, open: true}
