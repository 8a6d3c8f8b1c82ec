name: whalewatch
domains:
  outing:
    slots:
      wildlife: {description: animals the trip looks for, values: [whales, dolphins, puffins, seals]}
      day: {description: day of the trip}
      sailing: {description: departure time, values: ["07:00", "09:30", "13:00", "18:30"]}
      party_size: {description: people going, type: number, open: true}
      contact: {description: person to phone if it is cancelled, open: true}
  gear:
    slots:
      waterproofs: {description: sets of waterproofs borrowed, type: number, open: true}
      size: {description: size of the waterproofs, values: [small, medium, large]}
      binoculars: {description: binoculars wanted, values: [yes, no]}
  pickup:
    slots:
      hotel: {description: where the van collects you, open: true}
      day: {description: day of the van pick-up}
      name: {description: name the van driver asks for, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
