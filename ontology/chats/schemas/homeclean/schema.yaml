name: homeclean
domains:
  clean:
    slots:
      type: {description: kind of clean, values: [regular, deep, end of tenancy, after builders]}
      bedrooms: {description: number of bedrooms, type: number, open: true}
      bathrooms: {description: number of bathrooms, type: number, open: true}
      address: {description: property to be cleaned, open: true}
      day: {description: day the cleaner comes}
      start: {description: time the cleaner starts, type: time, open: true}
      own_products: {description: whether the customer supplies the cleaning products, values: [yes, no]}
  oven:
    slots:
      model: {description: sort of oven, values: [single, double, range]}
      address: {description: where the oven is, open: true}
      day: {description: day of the oven valet}
  keys:
    slots:
      holder: {description: person who has the spare key, open: true}
      day: {description: day we fetch the key}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
