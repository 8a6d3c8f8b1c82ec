name: timesheets
domains:
  entry:
    slots:
      client: {description: client the lawyer's time is recorded against, open: true}
      activity: {description: type of legal work, values: [drafting, research, meeting, court, phone call]}
      mins: {description: minutes spent, type: number, open: true}
      lawyer: {description: fee earner who did the work, open: true}
      billable: {description: can the time be charged, values: ["yes", "no"]}
  bill:
    slots:
      client: {description: client to be invoiced, open: true}
      signer: {description: partner who signs the invoice, open: true}
      discount: {description: percent taken off, type: number, open: true}
      terms: {description: days allowed to pay, values: ["14", "30", "60"]}
  conflict:
    slots:
      party: {description: name to run a conflict-of-interest check on, open: true}
