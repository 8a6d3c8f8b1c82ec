name: lettings
domains:
  search:
    slots:
      area: {description: neighbourhood the tenant wants, open: true}
      bedrooms: {description: number of bedrooms, values: [1, 2, 3, 4, 5]}
      rent: {description: highest monthly rent, open: true}
      pets: {description: must allow pets, values: [yes, no]}
  viewing:
    slots:
      property: {kind: address, description: address to be viewed}
      day: {description: day of the viewing}
      time: {description: time of the viewing, open: true, values: ["11:00", "17:30"]}
      phone: {description: the viewer's phone number, open: true}
  valuation:
    slots:
      address: {description: the owner's property to be valued}
      day: {description: day the valuer visits}
      phone: {description: the owner's phone number, open: true}
kinds:
  address: {open: true}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
