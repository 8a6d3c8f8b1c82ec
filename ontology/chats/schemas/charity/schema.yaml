name: charity
domains:
  donation:
    slots:
      amount: {description: size of the gift, open: true}
      frequency: {description: one-off or regular giving, values: [once, monthly, yearly]}
      donor: {kind: name, description: person giving the money}
      gift_aid: {description: donor is a UK taxpayer and allows Gift Aid, values: [yes, no]}
  volunteering:
    slots:
      name: {description: person offering their time}
      role: {description: volunteer job, values: [driver, shop, kitchen, fundraising]}
      day: {description: weekday they can help, values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      email: {description: contact e-mail of the volunteer, open: true}
  funrun:
    slots:
      runner: {kind: name, description: person entering the race}
      distance: {description: race distance, values: [5k, 10k, half marathon]}
      shirt: {description: T-shirt size, values: [small, medium, large]}
      email: {description: where the race pack is e-mailed, open: true}
kinds:
  name: {open: true, values: [Jane Doe, Ali Khan]}
