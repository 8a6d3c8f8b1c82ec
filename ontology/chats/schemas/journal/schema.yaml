name: journal
domains:
  paper:
    slots:
      title: {description: title of the manuscript, open: true}
      first_author: {description: author listed first, open: true}
      corresponding: {description: author who handles correspondence, open: true}
      type: {description: kind of article, values: [original research, review, letter, case study]}
      words: {description: word count, type: number, open: true}
      open_access: {description: free for anyone to read, values: ["yes", "no"]}
  dataset:
    slots:
      title: {description: title of the deposited data, open: true}
      curator: {description: person responsible for the data, open: true}
      licence: {description: reuse terms, values: [cc-by, public domain, restricted]}
      embargo: {description: months before the data is released, type: number, open: true}
