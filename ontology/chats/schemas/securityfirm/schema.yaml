name: securityfirm
kinds:
  premises: {open: true}
  clock: {open: true, values: ["18:00", "22:00"]}
domains:
  guard:
    slots:
      site: {description: "premises to be guarded", kind: premises}
      date: {description: "date of the shift", open: true}
      start: {description: "shift starts", kind: clock}
      end: {description: "shift ends", kind: clock, open: true, values: ["06:00", "23:00"]}
      officers: {description: "number of guards", type: number, open: true}
  cctv:
    slots:
      address: {description: "where cameras are installed", kind: premises}
      cameras: {description: "number of cameras", type: number, open: true}
      date: {description: "installation date", open: true}
  keyholding:
    slots:
      property: {description: "building we hold keys for", kind: premises}
      contact: {description: "person rung when the alarm sounds", open: true}
      phone: {description: "their number", open: true}
