name: sofastore
domains:
  sofa:
    slots:
      model: {description: name of the sofa range, open: true}
      seats: {description: how many it seats, values: ["2", "3", "4", "5"]}
      fabric: {description: covering, values: [leather, velvet, linen, cord]}
      max_price: {description: most the customer will pay in pounds, type: number, open: true}
  delivery:
    slots:
      address: {description: where the new sofa goes, open: true}
      day: {description: delivery day}
      earliest: {description: start of the delivery window, type: time, open: true}
      latest: {description: end of the delivery window, type: time, open: true}
  swatches:
    slots:
      fabric: {description: material to send samples of, values: [leather, velvet, linen, cord]}
      address: {description: where the samples are sent, open: true}
      express: {description: send samples by next-day service, values: [yes, no]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
