name: utilities
domains:
  reading:
    slots:
      meter: {description: Which meter was read?, values: [gas, electricity, water]}
      value: {description: What number does the meter show?, open: true}
      account: {description: What is the customer's account number?, open: true}
  payment:
    slots:
      account: {description: Which account is being paid?, open: true}
      amount: {description: How much is being paid?, open: true}
      method: {description: How is the bill paid?, values: [card, direct debit, cheque]}
  engineer:
    slots:
      meter: {description: Which meter needs a visit?, values: [gas, electricity, water]}
      date: {description: On what date should the engineer come?, open: true}
      earliest: {description: From what time is someone at home?, open: true, values: ["08:00", "12:00"]}
      latest: {description: Until what time is someone at home?, open: true, values: ["13:00", "18:00"]}
