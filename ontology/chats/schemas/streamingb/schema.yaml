name: streamingb
domains:
  account:
    slots:
      current_tier: {description: plan the subscriber is on now, kind: tier}
      new_tier: {description: plan the subscriber wants to move to, kind: tier}
      billing: {description: how often they pay, values: [monthly, yearly]}
      owner: {description: name of the account holder, open: true}
      screens: {description: devices that can watch at once, type: number, open: true}
  profile:
    slots:
      label: {description: name of the viewer profile to add, open: true}
      kids_mode: {description: limit the profile to children's shows, values: [yes, no]}
      cutoff: {description: time the profile locks each day, type: time, open: true}
  giftpass:
    slots:
      tier: {description: plan given as a present}
      friend: {description: who gets the pass, open: true}
      months: {description: how long the pass lasts, type: number, open: true}
kinds:
  tier: {values: [basic, standard, premium]}
