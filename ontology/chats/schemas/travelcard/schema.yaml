name: travelcard
domains:
  card:
    slots:
      holder: {description: name on the travelcard, open: true}
      fare_type: {description: fare category, values: [adult, student, senior, child]}
      inner_zone: {description: lowest zone covered, values: ["1", "2", "3", "4", "5"]}
      outer_zone: {description: highest zone covered, values: ["1", "2", "3", "4", "5"]}
      validity: {description: how long it runs, values: [weekly, monthly, annual]}
      starts: {description: first valid date, open: true}
  delay_claim:
    slots:
      claimant: {description: person claiming for a late service, open: true}
      date: {description: date of the delayed journey, open: true}
      scheduled: {description: time it should have arrived, type: time, open: true}
      actual: {description: time it really arrived, type: time, open: true}
      has_receipt: {description: the ticket or receipt was kept, values: [yes, no]}
