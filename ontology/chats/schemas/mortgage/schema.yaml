name: mortgage
domains:
  loan:
    slots:
      applicant: {description: main borrower, open: true}
      co_applicant: {description: second borrower, open: true}
      purpose: {description: why the loan is wanted, values: [first home, remortgage, buy to let]}
      term: {description: years to repay, type: number, open: true}
      rate: {description: type of interest rate, values: [fixed, variable, tracker]}
  valuation:
    slots:
      property: {description: address to be valued, open: true}
      contact: {description: person who lets the valuer in, open: true}
      day: {description: day of the valuer's visit}
  adviser:
    slots:
      day: {description: day of the advice meeting}
      time: {description: time of the advice meeting, type: time, open: true}
      attendee: {description: who comes to the advice meeting, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
