name: postoffice
kinds:
  person: {open: true, values: [John Smith, Maria Garcia]}
  address: {open: true}
domains:
  parcel:
    slots:
      sender: {kind: person, description: name of whoever posts the parcel}
      recipient: {kind: person, description: name of whoever receives the parcel}
      destination: {kind: address, description: address the parcel is going to}
      speed: {description: postal service, values: [standard, express, overnight]}
      signature: {description: must it be signed for, values: [yes, no]}
  redelivery:
    slots:
      tracking: {description: tracking code on the missed-delivery card, open: true}
      address: {description: where to try again}
      day: {description: day to try again, values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  pobox:
    slots:
      holder: {kind: person, description: name the PO box is rented in}
      size: {description: size of PO box, values: [small, large]}
