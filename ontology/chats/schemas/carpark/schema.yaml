name: carpark
domains:
  space:
    slots:
      site: {description: which car park}
      plate: {description: registration of the parked vehicle, open: true}
      time_in: {description: entry time, type: time, open: true}
      time_out: {description: exit time, type: time, open: true}
      ev: {description: bay with an electric charger, values: [yes, no]}
  wash:
    slots:
      plate: {description: registration of the vehicle to be washed, open: true}
      service: {description: kind of wash, values: [exterior, interior, full valet]}
      ready_by: {description: time the car must be clean by, type: time, open: true}
  permit:
    slots:
      site: {description: car park the season permit covers}
      holder: {description: name on the permit, open: true}
      term: {description: how long the permit lasts, values: [week, month, year]}
kinds:
  site: {values: [station, harbour, market, castle]}
