name: windowround
domains:
  windows:
    slots:
      panes: {description: number of windows, type: number, open: true}
      sides: {description: which faces of the glass are washed, values: [outside, inside, both]}
      every: {description: weeks between cleans, values: ["2", "4", "8", "12"]}
      address: {description: address for window cleaning, open: true}
      gate_code: {description: code for the side gate, open: true}
      pay: {description: how the windows are paid for}
  gutters:
    slots:
      property: {description: type of house, values: [terraced, semi-detached, detached, bungalow]}
      address: {description: address for gutter clearing, open: true}
      photos: {description: send before and after pictures, values: [yes, no]}
      pay: {description: how the gutter job is paid for}
kinds:
  pay: {values: [cash, card, bank transfer, direct debit]}
