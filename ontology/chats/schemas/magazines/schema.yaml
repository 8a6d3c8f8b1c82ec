name: magazines
domains:
  subscription:
    slots:
      title: {description: magazine to subscribe to, open: true}
      edition: {description: format of the subscription}
      issues: {description: number of issues paid for, type: number, open: true}
      first_month: {description: month of the first issue, kind: month}
      reader: {description: who receives the magazine, open: true}
      auto_renew: {description: renews by itself, values: [yes, no]}
  backissue:
    slots:
      title: {description: magazine of which an old issue is wanted, open: true}
      month: {description: cover month of the old issue}
      edition: {description: format of the old issue}
  cancel:
    slots:
      title: {description: magazine being cancelled, open: true}
      last_month: {description: month of the final issue, kind: month}
      why: {description: reason for leaving, values: [price, no time, late deliveries, content]}
kinds:
  edition: {values: [print, digital, audio]}
  month: {values: [january, february, march, april, may, june, july, august, september, october, november, december]}
