name: mediation
domains:
  dispute:
    slots:
      party_a: {description: side that asks for mediation, open: true}
      party_b: {description: the other side, open: true}
      matter: {description: what the dispute concerns, values: [employment, boundary, debt, inheritance, tenancy]}
      value: {description: money at stake, type: number, open: true}
  session:
    slots:
      mediator: {description: neutral person who chairs, open: true}
      start: {description: session begins, type: time, open: true}
      end: {description: session ends, type: time, open: true}
      separate: {description: keep the two sides in separate rooms, values: ["yes", "no"]}
  fee:
    slots:
      payer: {description: who pays for the mediation, open: true}
      method: {description: how the fee is paid, values: [card, transfer, cheque]}
