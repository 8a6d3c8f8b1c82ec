name: truckrental
domains:
  truck:
    slots:
      body: {description: type of commercial vehicle rented, values: [flatbed, tipper, refrigerated, box]}
      tonnes: {description: payload in tonnes, type: number, open: true}
      branch: {description: branch it is rented from, kind: branch}
      from: {description: first day of the rental, kind: day}
      to: {description: last day of the rental, kind: day}
      tail_lift: {description: has a tail lift, values: [yes, no]}
  trailer:
    slots:
      axles: {description: number of axles, values: ["1", "2", "3"]}
      branch: {description: branch the trailer is picked up at}
      day: {description: day the trailer is needed}
  acct:
    slots:
      company: {description: business renting, open: true}
      licence_no: {description: driver's licence number, open: true}
kinds:
  branch: {values: [leeds, derby, bristol, luton]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
