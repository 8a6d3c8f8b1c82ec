name: carvalet
domains:
  valet:
    slots:
      reg: {description: number plate of the car to be cleaned, open: true}
      body: {description: type of vehicle, values: [hatchback, saloon, estate, suv, van]}
      package: {description: what gets cleaned, values: [exterior, interior, full]}
      wax: {description: finish with wax, values: [yes, no]}
      location: {description: where the car will be parked for the valet, open: true}
      time: {description: valet start time, type: time, open: true}
  dent:
    slots:
      reg: {description: number plate of the dented car, open: true}
      panel: {description: damaged panel, values: [door, bonnet, bumper, roof, boot]}
      count: {description: number of dents, type: number, open: true}
      location: {description: where the dent repair is done, open: true}
