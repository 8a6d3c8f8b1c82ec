name: selfstorage
domains:
  viewing:
    slots:
      branch: {description: branch to look round}
      day: {description: day of the viewing}
      at: {description: viewing time, type: time, open: true}
      visitor: {description: who comes to look, open: true}
  unit:
    slots:
      branch: {description: branch where the unit is rented}
      day: {description: first day of the unit rental}
      holder: {description: name on the unit contract, open: true}
      weeks: {description: weeks the unit is rented for, type: number, open: true}
  locker:
    slots:
      branch: {description: branch where the locker is}
      day: {description: first day of the locker rental}
      keyholder: {description: who gets the locker key, open: true}
      weeks: {description: weeks the locker is rented for, type: number, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  branch: {values: [ring road, docklands, town centre, westgate]}
