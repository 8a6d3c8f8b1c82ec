name: linenhire
domains:
  bedding:
    slots:
      property: {description: property the bed linen goes to, open: true}
      sets: {description: sets of bed linen, type: number, open: true}
      colour: {description: colour of the bed linen}
      day: {description: bed linen delivery day}
  towels:
    slots:
      property: {description: property the towels go to, open: true}
      count: {description: number of towels, type: number, open: true}
      colour: {description: towel colour}
      day: {description: towel delivery day}
  tablecloths:
    slots:
      venue: {description: venue the tablecloths go to, open: true}
      count: {description: number of tablecloths, type: number, open: true}
      colour: {description: tablecloth colour}
      day: {description: tablecloth delivery day}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  colour: {values: [white, ivory, grey, navy, sage]}
