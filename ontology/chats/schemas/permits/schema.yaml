name: permits
domains:
  parking:
    slots:
      address: {description: home address for the resident parking permit, open: true}
      plate: {description: vehicle registration, open: true}
      months: {description: how long the permit runs, values: ["3", "6", "12"]}
      holder: {description: name on the parking permit, open: true}
  building:
    slots:
      address: {description: where the building work will be done, open: true}
      work: {description: type of work, values: [extension, loft conversion, demolition, fence]}
      owner: {description: owner of the property, open: true}
      agent: {description: architect or builder acting for the owner, open: true}
      listed: {description: is the property a listed building, values: ["yes", "no"]}
