name: hr
domains:
  leave:
    slots:
      employee: {description: member of staff taking time off}
      type: {description: category of leave, values: [annual, parental, unpaid, study]}
      first_date: {kind: date, description: first date off}
      last_date: {kind: date, description: last date off}
      approver: {kind: employee, description: manager who signs off the leave}
  expenses:
    slots:
      claimant: {kind: employee, description: who is to be reimbursed}
      category: {description: what the money was spent on, values: [travel, meals, equipment]}
      amount: {description: total spent, open: true}
      receipt: {description: whether there is a receipt, values: [yes, no]}
  course:
    slots:
      trainee: {kind: employee, description: who attends the training}
      title: {description: name of the training course, open: true}
      date: {description: date of the training}
kinds:
  employee: {open: true}
  date: {open: true, values: [4 June, 28/03/2026]}
