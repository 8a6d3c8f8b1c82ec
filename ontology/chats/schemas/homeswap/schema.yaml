name: homeswap
domains:
  swap:
    slots:
      city: {description: city where the member wants to stay in a home exchange, open: true}
      home_type: {description: kind of home wanted, values: [apartment, house, cabin]}
      sleeps: {description: people it must sleep, type: number, open: true}
      season: {description: time of year, values: [spring, summer, autumn, winter]}
      pet_care: {description: willing to look after the host's pets, values: [yes, no]}
  listing:
    slots:
      headline: {description: title of the member's own advert, open: true}
      city: {description: city the member's own home is in, open: true}
      home_type: {description: kind of home the member offers, values: [apartment, house, cabin]}
      sleeps: {description: people the member's home sleeps, type: number, open: true}
      season: {description: when the member's home is free, values: [spring, summer, autumn, winter]}
