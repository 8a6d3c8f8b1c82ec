name: cardealer
domains:
  testdrive:
    slots:
      model: {description: car to be test driven, open: true}
      driver: {description: who takes the test drive, open: true}
      day: {description: test drive day}
      time: {description: test drive time, type: time, open: true}
      branch: {description: dealership for the test drive}
  valuation:
    slots:
      car: {description: customer's own car to be valued for trade-in, open: true}
      owner: {description: owner of the trade-in, open: true}
      day: {description: valuation day}
      branch: {description: dealership for the valuation}
  finance:
    slots:
      applicant: {description: who applies for the loan, open: true}
      day: {description: day of the finance meeting}
      time: {description: time of the finance meeting, type: time, open: true}
      branch: {description: dealership for the finance meeting}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  branch: {values: [leeds, york, harrogate, wakefield]}
