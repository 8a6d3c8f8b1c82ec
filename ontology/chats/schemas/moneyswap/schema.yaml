name: moneyswap
domains:
  convert:
    slots:
      amount: {description: sum to convert, type: number, open: true}
      from: {description: currency the user has, values: [dollars, euros, pounds, yen]}
      to: {description: currency the user wants, values: [dollars, euros, pounds, yen]}
      round: {description: round the result, values: [yes, no]}
  savings:
    slots:
      goal: {description: what the user is saving for, open: true}
      target: {description: sum to save, type: number, open: true}
      currency: {description: currency of the savings, values: [dollars, euros, pounds, yen]}
