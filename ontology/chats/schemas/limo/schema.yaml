name: limo
domains:
  ride:
    slots:
      vehicle: {description: type of chauffeured car, values: [saloon, stretch limo, minibus, vintage]}
      pu_addr: {description: pick-up address, open: true}
      do_addr: {description: drop-off address, open: true}
      pu_time: {description: pick-up time, type: time, open: true}
      passenger: {description: name of the lead passenger, open: true}
      child_seat: {description: fit a child seat, values: [yes, no]}
  invoice:
    slots:
      bill_to: {description: person or firm that pays, open: true}
      address: {description: where the invoice is posted, open: true}
      method: {description: how it will be paid, values: [card, bank transfer, cash]}
      po_ref: {description: purchase order reference, open: true}
