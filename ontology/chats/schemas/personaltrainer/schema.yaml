name: personaltrainer
domains:
  session:
    slots:
      client: {description: person being trained, open: true}
      goal: {description: what the client is training for, values: [weight loss, strength, endurance, flexibility]}
      venue: {description: where the workout happens, open: true, values: [home, studio]}
      day: {description: workout day}
      time: {description: workout start, type: time, open: true}
  mealplan:
    slots:
      client: {description: person the meal plan is for, open: true}
      diet: {description: way of eating, values: [omnivore, vegetarian, vegan, pescatarian]}
      current_kg: {description: weight now in kilos, type: number, open: true}
      target_kg: {description: weight aimed for in kilos, type: number, open: true}
      avoid: {description: food to leave out, open: true}
      start_day: {description: day the plan begins, kind: day}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
