name: streaming
domains:
  plan:
    slots:
      package: {description: subscription level, values: [basic, standard, premium]}
      screens: {description: devices that can watch at once, values: ["1", "2", "4", "6"]}
      billing: {description: how often the customer pays, values: [monthly, quarterly, yearly]}
      ads: {description: plan includes adverts, values: [yes, no]}
  rental:
    slots:
      title: {description: film to rent, open: true}
      quality: {description: picture quality, values: [sd, hd, 4k]}
      profile: {description: viewer profile the film is added to, open: true}
  gift:
    slots:
      from_name: {description: who the gift subscription is from, open: true}
      to_name: {description: who receives the gift subscription, open: true}
      package: {description: level of the gifted subscription, values: [basic, standard, premium]}
      months: {description: length of the gift in months, type: number, open: true}
