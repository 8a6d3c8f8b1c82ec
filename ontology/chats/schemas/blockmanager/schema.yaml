name: blockmanager
domains:
  report:
    slots:
      block: {description: building with the problem}
      floor: {description: floor number of the problem, type: number, open: true}
      problem: {description: communal thing that needs attention, values: [lift, bins, intercom, graffiti, noise]}
      resident: {description: who is reporting it, open: true}
      urgent: {description: needs attention today, values: [yes, no]}
  fob:
    slots:
      block: {description: building the door fob opens}
      qty: {description: number of fobs, type: number, open: true}
      resident: {description: who the fobs are issued to, open: true}
  guestparking:
    slots:
      block: {description: building the visitor parks at}
      plate: {description: visitor's number plate, open: true}
      arrive: {description: visitor's arrival time, type: time, open: true}
      leave: {description: visitor's departure time, type: time, open: true}
kinds:
  block: {values: [ash court, birch house, cedar tower, dock wharf]}
