name: benefits
domains:
  housing:
    slots:
      claimant: {description: person claiming help with rent, open: true}
      landlord: {description: who the rent is owed to, open: true}
      rent: {description: monthly rent, type: number, open: true}
      adults: {description: adults in the household, type: number, open: true}
      children: {description: children in the household, type: number, open: true}
  jobseeker:
    slots:
      claimant: {description: person claiming unemployment support, open: true}
      last_employer: {description: where they last worked, open: true}
      seeking: {description: working pattern wanted, values: [full time, part time, temporary]}
  interview:
    slots:
      person: {description: who attends the benefits interview, open: true}
      time: {description: interview time, type: time, open: true}
      step_free: {description: is step-free access needed, values: ["yes", "no"]}
