name: accountant
kinds:
  person: {open: true}
  firm: {open: true}
domains:
  taxreturn:
    slots:
      taxpayer: {description: "individual the return is filed for", kind: person}
      reference: {description: "tax reference number", open: true}
      income: {description: "main source of income", values: [salary, self employment, rent, pension]}
  payroll:
    slots:
      company: {description: "employer whose wages we run", kind: firm}
      staff: {description: "employees on the books", open: true, values: ["3", "25"]}
      frequency: {description: "how often they are paid", values: [weekly, fortnightly, monthly]}
  meeting:
    slots:
      attendee: {description: "who is coming in", kind: person}
      business: {description: "firm to be discussed", kind: firm}
      day: {values: [monday, tuesday, wednesday, thursday, friday]}
      time: {type: time, open: true}
