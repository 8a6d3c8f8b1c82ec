name: customs
domains:
  entry:
    slots:
      goods: {description: what is being imported, open: true}
      made_in: {description: country of manufacture, open: true}
      shipped_from: {description: country the goods were sent from, open: true}
      importer: {description: business bringing the goods in, open: true}
      kg: {description: gross weight in kilos, type: number, open: true}
      port: {description: port where the goods are declared}
  exam:
    slots:
      container: {description: container number to be examined, open: true}
      port: {description: port where the examination is done}
      method: {description: how it is examined, values: [x-ray, full unload, documents only]}
      time: {description: examination slot, values: ["08:00", "11:00", "14:00", "17:00"]}
  refund:
    slots:
      payee: {description: business that gets the duty refund, open: true}
      country: {description: country the goods are being returned to, open: true}
kinds:
  port: {values: [felixstowe, southampton, liverpool, dover]}
