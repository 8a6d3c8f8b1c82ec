name: remittance
domains:
  transfer:
    slots:
      sender: {description: person sending the money abroad, open: true}
      recipient: {description: person receiving it, open: true}
      amount: {description: sum sent, type: number, open: true}
      pay_ccy: {description: currency the sender pays in, values: [pounds, euros, dollars, rupees, pesos]}
      get_ccy: {description: currency the recipient gets, values: [pounds, euros, dollars, rupees, pesos]}
      city: {description: city where the money is received, open: true}
      payout: {description: how the recipient gets it, values: [cash pickup, bank account, mobile wallet]}
      memo: {description: message sent with the money, open: true}
      express: {description: pay extra for instant delivery, values: ["yes", "no"]}
