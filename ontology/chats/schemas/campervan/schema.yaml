name: campervan
domains:
  van:
    slots:
      model: {description: camper model, open: true, values: [VW California, Ford Nugget]}
      gearbox: {description: transmission, values: [manual, automatic]}
      pickup_depot: {description: depot where the van is collected, kind: depot}
      return_depot: {description: depot where the van is handed back, kind: depot}
      days: {description: hire length in days, type: number, open: true}
      driver: {description: main driver's name, open: true}
      pets: {description: will an animal travel in the van, values: [yes, no]}
  briefing:
    slots:
      attendee: {description: who takes the lesson on using the van, open: true}
      depot: {description: where the lesson is held, kind: depot}
      start: {description: lesson start time, values: ["09:00", "11:30", "14:00", "17:30"]}
kinds:
  depot: {values: [auckland, wellington, christchurch, queenstown]}
