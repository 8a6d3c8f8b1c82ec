name: locksmith
kinds:
  place: {open: true}
  tel: {open: true}
domains:
  lockout:
    slots:
      address: {description: "Where are you locked out?", kind: place}
      phone: {description: "Number the locksmith can ring", kind: tel}
      problem: {description: "What happened?", open: true}
  fitting:
    slots:
      address: {description: "Property getting new locks", kind: place}
      lock: {description: "Type of lock to install", values: [mortice, cylinder, smart]}
      day: {description: "Installation day", values: [monday, tuesday, wednesday, thursday, friday]}
      time: {description: "Installation time", type: time, open: true}
  keys:
    slots:
      copies: {description: "How many to cut", type: number, open: true}
      day: {description: "Day they are collected", values: [monday, tuesday, wednesday, thursday, friday]}
      mobile: {description: "Number to text when ready", kind: tel}
