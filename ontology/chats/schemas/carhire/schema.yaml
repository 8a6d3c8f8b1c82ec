name: carhire
kinds:
  place: {open: true, values: [airport, city centre]}
  date: {open: true}
domains:
  car:
    slots:
      category: {description: class of car, values: [compact, saloon, suv, convertible]}
      pickup_place: {kind: place, description: where the car is picked up}
      return_place: {kind: place, description: where the car is handed back}
      pickup_date: {kind: date, description: date the rental starts}
      return_date: {kind: date, description: date the rental ends}
      child_seat: {description: child seat needed, values: [yes, no]}
  chauffeur:
    slots:
      origin: {kind: place, description: where the chauffeur meets you}
      destination: {kind: place, description: where the chauffeur takes you}
      date: {description: date of the chauffeured trip}
      time: {description: when the chauffeur should be there, open: true, values: ["06:00", "19:15"]}
