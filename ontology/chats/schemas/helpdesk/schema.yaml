name: helpdesk
domains:
  ticket:
    slots:
      device: {description: The equipment that is faulty., values: [laptop, desktop, printer, phone]}
      problem: {description: A short description of the fault., open: true}
      priority: {description: How urgent the fault is., values: [low, normal, high]}
      email: {description: Address for updates on the ticket., open: true}
  software:
    slots:
      program: {description: The application to install., open: true, values: [Excel, Zoom]}
      device: {description: The machine it goes on., values: [laptop, desktop, phone]}
      licences: {description: Number of licences., type: number, open: true}
  password:
    slots:
      username: {description: The login to be reset., open: true}
      email: {description: Where the reset link is sent., open: true}
