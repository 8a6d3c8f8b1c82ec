name: vending
domains:
  install:
    slots:
      machine: {description: kind of machine to install}
      count: {description: machines to install, type: number, open: true}
      location: {description: where the new machines go, open: true}
      day: {description: installation day}
      contact: {description: who to ask for at the installation, open: true}
  restock:
    slots:
      machine: {description: kind of machine to refill}
      location: {description: where the machine to refill is, open: true}
      day: {description: refill day}
  removal:
    slots:
      machine: {description: kind of machine to take away}
      count: {description: machines to take away, type: number, open: true}
      location: {description: where the unwanted machines are, open: true}
      day: {description: day they are taken away}
      contact: {description: who to ask for when taking them away, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
  machine: {values: [snacks, coffee, cold drinks, sandwiches]}
