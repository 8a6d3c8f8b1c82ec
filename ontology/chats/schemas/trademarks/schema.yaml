name: trademarks
domains:
  search:
    slots:
      mark: {description: brand name to check for clashes, open: true}
      territory: {description: register to search}
  apply:
    slots:
      mark: {description: brand name to register, open: true}
      owner: {description: who will own the mark, open: true}
      class_no: {description: goods and services class, type: number, open: true}
      territory: {description: where protection is sought}
      in_use: {description: is the mark already used in trade, values: ["yes", "no"]}
  assign:
    slots:
      mark: {description: brand name changing hands, open: true}
      seller: {description: party giving up the mark, open: true}
      buyer: {description: party acquiring the mark, open: true}
kinds:
  territory: {values: [uk, eu, usa, japan, canada]}
