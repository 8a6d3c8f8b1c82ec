name: shiftswap
domains:
  swap:
    slots:
      giver: {description: colleague giving the shift away, open: true}
      taker: {description: colleague covering the shift, open: true}
      day: {description: day of the shift being covered}
      payback_day: {description: day the favour is returned}
      start: {description: shift starts, type: time, open: true}
      end: {description: shift ends, type: time, open: true}
      dept: {description: department, values: [tills, stockroom, cleaning, security]}
      approved: {description: has a manager agreed, values: ["yes", "no"]}
      note: {description: reason shown on the rota, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  payback_day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
