name: canteen
domains:
  mealpass:
    slots:
      employee: {description: staff member the pass is for, open: true}
      meal: {description: which meal the pass covers, values: [breakfast, lunch, supper]}
      days_per_week: {description: days a week it is used, type: number, open: true}
      site: {description: canteen where the pass is valid}
      payroll: {description: take the cost from wages, values: [yes, no]}
  visitors:
    slots:
      host: {description: staff member hosting the visitors, open: true}
      number: {description: how many visitors will eat, type: number, open: true}
      site: {description: canteen the visitors use}
      time: {description: when the visitors eat, type: time, open: true}
  feedback:
    slots:
      dish: {description: dish being rated, open: true}
      stars: {description: rating out of five, values: ["1", "2", "3", "4", "5"]}
      site: {description: canteen that served the dish}
kinds:
  site: {values: [head office, factory, warehouse, research park]}
