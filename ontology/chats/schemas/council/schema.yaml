name: council
domains:
  bins:
    slots:
      type: {description: which bin the request is about, values: [general, recycling, garden, food]}
      issue: {description: what happened to the bin, values: [missed, broken, stolen]}
      address: {description: address of the household, open: true}
  pothole:
    slots:
      location: {kind: address, description: where the road is damaged}
      dangerous: {description: is it a danger to traffic, values: [yes, no]}
      phone: {description: number to call about the report, open: true}
  permit:
    slots:
      address: {description: home address for the parking permit}
      vehicle: {description: registration on the permit, open: true}
      months: {description: length of the permit in months, values: [3, 6, 12]}
      phone: {description: contact number of the permit holder, open: true}
kinds:
  address: {open: true, values: [1 High Street, 22 Park Lane]}
