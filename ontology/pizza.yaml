# A small schema to copy from. Only `values` is needed; the wording makes scripted training turns sound like people.
format: 1
name: pizza
kinds:
  size:
    values: [small, medium, large]
    names: [size]
    phrases: ["in {}", "{} {noun}", "size {}", "in a {} size", "{} sized {noun}", "Make it {}.", "A {} one will do."]
    synonyms:
      small: [little, personal, mini]
      medium: [regular, standard, normal]
      large: [big, family, huge]
    references: [in the same size, "the same size as the {other}", of that size too, to match in size, same size]
  count:
    type: number
    values: [1, 2, 3, 4, 5, 6]
    names: [number, quantity, amount]
    phrases: ["times {}", "{} {noun}", "x {}", "Make it {} of them.", "We need {} of those.", "{} of them, please."]
    references: ["one for each {other}", the same number of them, "as many as the {other}", in the same quantity]
domains:
  pizza:
    nouns: [pizza, pizzas, pie]
    slots:
      topping:
        values: [margherita, pepperoni, mushroom, hawaiian, vegetable, chicken, seafood, ham]
        names: [topping, flavour, kind]
        phrases: ["with {}", "{} {noun}", "[{}]", "topped with {}", "with {} on it", "with {} on top", "I fancy {}."]
        synonyms:
          margherita: [plain cheese, cheese and tomato]
          mushroom: [mushrooms, funghi]
          hawaiian: [pineapple]
          vegetable: [veggie, vegetarian, vegetables]
        questions: ["What would you like on your pizza?", "Which topping?"]
        required: true
      size:
        questions: ["What size of pizza?", "How big should the pizza be?"]
        required: true
      crust:
        values: [thin, thick, stuffed]
        names: [crust, base]
        phrases: ["with a {} crust", "{} crust {noun}", "on a {} base", "with {} crust", "The crust should be {}."]
        synonyms: {thick: [deep pan, deep], thin: [crispy]}
        questions: ["Which crust would you like?", "What kind of base?"]
        required: true
      count:
        questions: ["How many pizzas?"]
        required: true
  drink:
    nouns: [drink, drinks, soft drink, something to drink]
    slots:
      type:
        values: [cola, lemonade, water, orange juice]
        names: [kind of drink, type]
        phrases: ["like {}", "[{}]", "[bottle of {}]", "such as {}", "I will drink {}.", "Some {} to go with it."]
        synonyms: {cola: [coke], orange juice: [juice]}
        questions: ["What would you like to drink?", "Which drink?"]
        required: true
      size:
        questions: ["What size of drink?"]
        required: true
  delivery:
    nouns: [delivery, courier]
    slots:
      time:
        type: time
        values: [17:00, 17:30, 18:00, 18:30, 19:00, 19:30, 20:00, 20:30, 21:00]
        names: [time, delivery time]
        phrases: ["at {}", "for {}", "by {}", "around {}", "Bring it at {}.", "Deliver it by {}.", "It should arrive at {}."]
        questions: ["When should it arrive?", "What time shall we deliver?"]
        required: true
      place:
        values: [home, office, campus]
        names: [address, place, destination]
        phrases: ["to the {}", "to my {}", "{} {noun}", "to {}", "Send it to the {}.", "Deliver it to my {}."]
        synonyms: {home: [house, flat], office: [work, workplace], campus: [university]}
        questions: ["Where should we deliver it?", "Where is it going?"]
        required: true
      payment:
        values: [cash, card]
        names: [payment, way to pay]
        phrases: ["paid by {}", "paying by {}", "paid with {}", "I will pay by {}.", "Can I pay with {}?", "I am paying in {}."]
        synonyms: {card: [credit card, debit card]}
        questions: ["How will you pay?", "Cash or card?"]
        required: true
      contactless:
        values: [yes, no]
        names: [contactless drop off, doorstep drop]
        questions: ["Would you like a contactless drop off?"]
