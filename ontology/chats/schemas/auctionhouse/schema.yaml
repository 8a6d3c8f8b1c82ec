name: auctionhouse
kinds:
  thing: {open: true}
  person: {open: true}
  money: {open: true, values: ["£100", "£2500"]}
domains:
  valuation:
    slots:
      object: {description: "the article to be appraised", kind: thing}
      owner: {description: "who it belongs to", kind: person}
      day: {description: "day of the appraisal", values: [monday, tuesday, wednesday, thursday, friday]}
  consignment:
    slots:
      article: {description: "what is being put up for sale", kind: thing}
      seller: {description: "vendor's name", kind: person}
      reserve: {description: "lowest price they will accept", kind: money}
  bid:
    slots:
      lot: {description: "lot number", open: true, values: ["12", "407"]}
      limit: {description: "most they will pay", kind: money}
      bidder: {description: "name of the buyer", kind: person}
      method: {description: "how they will bid", values: [phone, online, in person]}
