name: freight
domains:
  haul:
    slots:
      origin: {description: where the load is picked up, open: true}
      dest: {description: where the load is delivered, open: true}
      pallets: {description: number of pallets carried, type: number, open: true}
      vehicle: {description: vehicle wanted, values: [van, rigid, artic, flatbed]}
      pickup: {description: collection time, type: time, open: true}
      tail_lift: {description: is a tail lift needed, values: ["yes", "no"]}
  store:
    slots:
      site: {description: town of the warehouse, open: true}
      pallets: {description: number of pallets stored, type: number, open: true}
      temp: {description: storage temperature, values: [ambient, chilled, frozen]}
      weeks: {description: length of storage in weeks, type: number, open: true}
