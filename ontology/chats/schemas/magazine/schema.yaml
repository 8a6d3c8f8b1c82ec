name: magazine
domains:
  sub:
    slots:
      title: {description: magazine subscribed to, open: true, values: [Trail, Home Cook]}
      edition: {description: how it is read, values: [print, digital, bundle]}
      reader: {description: subscriber's name, open: true}
      address: {description: where the copies are posted, open: true}
      renew: {description: renews automatically, values: [yes, no]}
  back_issue:
    slots:
      title: {description: magazine the old issue is from, open: true}
      issue_no: {description: issue number, type: number, open: true}
      copies: {description: how many copies, type: number, open: true}
      ship_to: {description: address for the back issue, open: true}
  pause:
    slots:
      from_month: {description: first month with no deliveries, kind: month}
      resume_month: {description: month deliveries start again, kind: month}
kinds:
  month: {values: [january, february, march, april, may, june, july, august, september, october, november, december]}
