name: vet
domains:
  checkup:
    slots:
      pet: {description: name of the animal to be seen, open: true}
      species: {description: kind of animal, values: [dog, cat, rabbit, bird]}
      day: {description: day of the vet visit, values: [monday, tuesday, wednesday, thursday, friday, saturday]}
      time: {description: time of the vet visit, type: time, open: true}
  grooming:
    slots:
      pet: {description: name of the pet being groomed, open: true, values: [Rex, Bella]}
      service: {description: what the groomer should do, values: [bath, haircut, nails]}
      day: {description: day of the grooming, values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  boarding:
    slots:
      pet: {description: pet staying in the kennels, open: true}
      nights: {description: length of the stay in nights, type: number, open: true}
      walks: {description: whether daily walks are wanted, values: [yes, no]}
