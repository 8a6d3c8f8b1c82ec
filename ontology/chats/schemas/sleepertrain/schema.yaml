name: sleepertrain
domains:
  journey:
    slots:
      origin: {description: station where the passenger boards, open: true}
      destination: {description: station where the passenger gets off, open: true}
      date: {description: date of travel as the customer gives it, open: true}
      berth: {description: sleeping accommodation, values: [seat, couchette, private cabin]}
      pax: {description: number of passengers, type: number, open: true}
  breakfast:
    slots:
      menu: {description: breakfast served on board, values: [continental, cooked, porridge]}
      served_at: {description: when breakfast is brought, type: time, open: true}
      portions: {description: how many breakfasts, type: number, open: true}
  lounge:
    slots:
      station: {description: station whose lounge is reserved, open: true}
      guests: {description: people using the lounge, type: number, open: true}
      shower: {description: is a shower wanted in the lounge, values: [yes, no]}
