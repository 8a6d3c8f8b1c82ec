name: lab
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
  grant: {open: true, values: [EP-2291, ERC-044]}
domains:
  microscope:
    slots:
      instrument: {description: "Microscope type: which one is reserved", values: [confocal, electron, fluorescence]}
      day: {description: "Reservation day"}
      start: {description: "Session start (24h)", type: time, open: true}
      end: {description: "Session end (24h)", type: time, open: true}
      grant: {description: "Grant code charged for microscope time"}
  supplies:
    slots:
      item: {description: "Consumable to order", open: true}
      boxes: {description: "Quantity in boxes", type: number, open: true}
      budget_code: {kind: grant, description: "Grant code charged for the order"}
      needed_by: {kind: day, description: "Day it must arrive"}
  cluster:
    slots:
      username: {description: "Login on the compute cluster", open: true}
      gpus: {description: "GPUs requested", values: [1, 2, 4, 8]}
      grant: {description: "Grant code charged for computing"}
