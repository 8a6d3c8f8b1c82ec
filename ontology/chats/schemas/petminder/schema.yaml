name: petminder
domains:
  feeding:
    slots:
      pet: {description: name of the pet we feed at home, open: true}
      species: {description: kind of animal being fed}
      visits_per_day: {description: visits each day, values: ["1", "2", "3"]}
      address: {description: home we visit, open: true}
      clean_cage: {description: also clean out the cage or tank, values: [yes, no]}
  pettaxi:
    slots:
      pet: {description: name of the pet travelling, open: true}
      species: {description: kind of animal travelling}
      origin: {description: where the ride starts, open: true}
      dest: {description: where the ride ends, open: true}
      depart: {description: time the ride leaves, type: time, open: true}
      carrier: {description: we must bring a carrier, values: [yes, no]}
kinds:
  species: {values: [rabbit, bird, reptile, rodent, fish, cat]}
