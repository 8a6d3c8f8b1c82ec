name: vegbox
domains:
  box:
    slots:
      contents: {description: what the regular box holds, values: [vegetables, fruit, mixed]}
      size: {description: size of the regular box}
      freq: {description: how often it comes, values: [weekly, fortnightly, monthly]}
      never_send: {description: produce the customer dislikes and wants left out, open: true}
      addr: {description: address for the regular box, open: true}
      day: {description: regular drop day}
  holiday:
    slots:
      pause_from: {description: date deliveries stop, open: true}
      resume_on: {description: date deliveries start again, open: true}
  gift:
    slots:
      recipient: {description: who gets the one-off gift box, open: true}
      size: {description: size of the gift box}
      addr: {description: address for the gift box, open: true}
      day: {description: day the gift arrives}
kinds:
  size: {values: [small, medium, large]}
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
