name: vehicleoffice
domains:
  keeper:
    slots:
      reg: {description: plate of the vehicle changing owner, open: true}
      seller: {description: previous owner, open: true}
      buyer: {description: new owner, open: true}
      odometer: {description: mileage at the sale, type: number, open: true}
  tax:
    slots:
      reg: {description: plate of the vehicle being taxed, open: true}
      fuel: {description: what it runs on, values: [petrol, diesel, electric, hybrid]}
      months: {description: months of road tax, values: ["6", "12"]}
      auto_renew: {description: renew the tax automatically, values: ["yes", "no"]}
  licence:
    slots:
      holder: {description: person whose driving licence is replaced, open: true}
      why: {description: reason for a new licence, values: [lost, stolen, damaged, name change]}
