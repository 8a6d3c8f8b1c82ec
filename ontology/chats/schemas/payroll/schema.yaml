name: payroll
domains:
  overtime:
    slots:
      employee: {description: who worked the extra hours, open: true}
      hours: {description: extra hours worked, type: number, open: true}
      rate: {description: pay rate for the hours, values: [standard, time and a half, double]}
      month: {description: pay run the overtime goes into}
  payslip:
    slots:
      employee: {description: whose payslip is wanted, open: true}
      month: {description: month the payslip covers}
      format: {description: how the copy is supplied, values: [pdf, paper]}
  bonus:
    slots:
      employee: {description: who receives the bonus, open: true}
      amount: {description: bonus in pounds, type: number, open: true}
      approver: {description: manager who signed it off, open: true}
kinds:
  month: {values: [january, february, march, april, may, june, july, august, september, october, november, december]}
