name: clickcollect
domains:
  groceries:
    slots:
      store: {description: supermarket where the shopping is collected, values: [northgate, riverside, town centre, airfield road]}
      day: {description: collection day}
      from_time: {description: earliest the customer can arrive, type: time, open: true}
      to_time: {description: latest the customer can arrive, type: time, open: true}
      subs: {description: allow substitutes for items out of stock, values: [yes, no]}
      collector: {description: who picks up the shopping, open: true}
      reg: {description: number plate of the collecting car, open: true}
  loyalty:
    slots:
      member: {description: name on the loyalty card, open: true}
      store: {description: home store for the loyalty card, values: [northgate, riverside, town centre, airfield road]}
      contact_by: {description: how offers are sent, values: [text, email, letter, app]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
