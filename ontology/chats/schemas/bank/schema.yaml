name: bank
kinds:
  account: {values: [current, savings, business]}
domains:
  transfer:
    slots:
      source: {kind: account, description: account the money leaves}
      recipient: {description: person or firm being paid, open: true}
      amount: {description: sum to send, open: true, values: [£50, 200 euros]}
      date: {description: date the payment goes out, open: true}
  card:
    slots:
      account: {description: account the card belongs to}
      reason: {description: why a new card is needed, values: [lost, stolen, damaged, expired]}
      express: {description: "send by express courier?", values: [yes, no]}
  meeting:
    slots:
      topic: {description: subject of the meeting with an adviser, values: [mortgage, loan, pension]}
      date: {description: date of the meeting, open: true}
      time: {description: time of the meeting, type: time, open: true}
