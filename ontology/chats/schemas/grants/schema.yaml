name: grants
domains:
  bid:
    slots:
      title: {description: title of the research proposal, open: true}
      pi: {description: principal investigator, open: true}
      co_i: {description: co-investigator, open: true}
      funder: {description: body being asked for money, open: true, values: [wellcome, nsf, erc]}
      months: {description: project length in months, type: number, open: true}
  ethics:
    slots:
      study: {description: title of the study under ethical review, open: true}
      contact: {description: who answers the committee's questions, open: true}
      risk: {description: risk level, values: [low, medium, high]}
      minors: {description: are any participants under 18, values: ["yes", "no"]}
  post:
    slots:
      grade: {description: role to be hired, values: [postdoc, technician, phd student]}
      months: {description: contract length in months, type: number, open: true}
