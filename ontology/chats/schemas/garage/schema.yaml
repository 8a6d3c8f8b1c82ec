name: garage
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
domains:
  repair:
    slots:
      registration: {description: Number plate of the car, open: true, values: [AB12 CDE, KX66 TRV]}
      fault: {description: What is wrong with the car, open: true}
      day: {description: Day the car comes in}
      dropoff: {description: Time the car is left with us, open: true, values: ["08:00", "09:30"]}
      collection: {description: Time the car is collected, open: true, values: ["16:00", "17:30"]}
  mot:
    slots:
      registration: {description: Number plate of the car to test, open: true}
      day: {description: Day of the MOT test}
  courtesy:
    slots:
      gearbox: {description: Transmission of the loan car, values: [manual, automatic]}
      start: {kind: day, description: First day of the loan}
      driver: {description: Who will drive the loan car, open: true}
