name: appliances
domains:
  order:
    slots:
      appliance: {description: the machine being bought}
      make: {description: manufacturer wanted, open: true, values: [bosch, miele, beko]}
      width_cm: {description: width of the gap in centimetres, type: number, open: true}
      built_in: {description: integrated behind a cupboard door rather than freestanding, values: [yes, no]}
      date: {description: delivery date, open: true}
      buyer: {description: customer's name, open: true}
  warranty:
    slots:
      appliance: {description: the machine the extended cover is for}
      years: {description: length of cover, values: ["2", "3", "5"]}
      holder: {description: person named on the policy, open: true}
      starts: {description: date cover begins, open: true}
  finance:
    slots:
      months: {description: number of monthly payments, type: number, open: true}
      applicant: {description: person applying for credit, open: true}
kinds:
  appliance: {values: [washing machine, dishwasher, fridge, oven, tumble dryer]}
