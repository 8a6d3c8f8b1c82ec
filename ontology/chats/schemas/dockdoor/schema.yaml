name: dockdoor
domains:
  slot:
    slots:
      carrier: {description: haulage firm booking the loading dock, open: true}
      driver: {description: name of the driver, open: true}
      direction: {description: whether goods are dropped off or picked up, values: [delivery, collection]}
      day: {description: day of the visit, values: [monday, tuesday, wednesday, thursday, friday]}
      eta: {description: time the lorry arrives, type: time, open: true}
      etd: {description: time the lorry leaves, type: time, open: true}
      door: {description: dock door number, values: ["1", "2", "3", "4", "5", "6"]}
      po_ref: {description: purchase order reference, open: true}
      hazmat: {description: are there dangerous goods on board, values: ["yes", "no"]}
