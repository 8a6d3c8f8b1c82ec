name: brokerage
domains:
  trade:
    slots:
      side: {description: direction of the trade, values: [buy, sell]}
      stock: {description: company or ticker traded, open: true}
      shares: {description: number of shares, type: number, open: true}
      limit: {description: limit price per share, type: number, open: true}
      account: {description: account the trade is placed in}
  alert:
    slots:
      stock: {description: company or ticker to watch, open: true}
      price: {description: price that triggers the alert, type: number, open: true}
      via: {description: how the alert is sent, values: [sms, email, push]}
  deposit:
    slots:
      amount: {description: cash paid in, type: number, open: true}
      account: {description: account receiving the cash}
kinds:
  account: {values: [isa, pension, general, junior]}
