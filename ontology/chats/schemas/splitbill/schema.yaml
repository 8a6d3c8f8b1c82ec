name: splitbill
domains:
  bill:
    slots:
      what: {description: what the money was spent on, open: true}
      total: {description: total cost, type: number, open: true}
      paid_by: {description: who paid the bill, open: true}
      ways: {description: number of people sharing it, type: number, open: true}
  payback:
    slots:
      sender: {description: who sends the money, open: true}
      recipient: {description: who receives the money, open: true}
      amount: {description: how much is sent, type: number, open: true}
      method: {description: how it is paid, values: [cash, bank transfer, paypal]}
      notify: {description: send a notification, values: [yes, no]}
