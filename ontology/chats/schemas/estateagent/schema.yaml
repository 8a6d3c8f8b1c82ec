name: estateagent
domains:
  viewing:
    slots:
      property: {description: home the buyer wants to see, open: true}
      agent: {description: member of staff showing the home, open: true}
      day: {description: viewing day}
      time: {description: viewing time, type: time, open: true}
      position: {description: buyer's situation, values: [first-time buyer, cash buyer, in a chain]}
  valuation:
    slots:
      property: {description: home to be valued, open: true}
      agent: {description: member of staff doing the valuation, open: true}
      type: {description: type of home being valued, values: [flat, house, bungalow, cottage]}
      beds: {description: bedrooms in the home being valued, type: number, open: true}
      day: {description: valuation day}
  epc:
    slots:
      property: {description: home that needs an energy certificate, open: true}
      day: {description: day of the energy survey}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
