name: allotments
kinds:
  person: {open: true}
  field: {open: true, values: [Mill Field, Gasworks Lane]}
domains:
  plot:
    slots:
      applicant: {description: "Full name of the person applying", kind: person}
      site: {description: "Which allotment field", kind: field}
      size: {description: "Size of plot", values: [quarter, half, full]}
      shed: {description: "Plot should come with a shed", values: [yes, no]}
  manure:
    slots:
      site: {description: "Field the load is tipped at", kind: field}
      bags: {description: "Bags ordered", type: number, open: true}
      day: {description: "Day of the drop", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  workparty:
    slots:
      volunteer: {description: "Who is helping out", kind: person}
      day: {description: "Day they can help", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      task: {description: "Job they offer to do", open: true}
