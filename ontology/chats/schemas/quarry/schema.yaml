name: quarry
domains:
  delivery:
    slots:
      material: {description: material to be delivered}
      tonnes: {description: tonnes delivered, type: number, open: true}
      site: {description: site the load is tipped at, open: true}
      day: {description: delivery day}
      time: {description: delivery time, type: time, open: true}
  muckaway:
    slots:
      tonnes: {description: tonnes of spoil taken away, type: number, open: true}
      site: {description: site the spoil is removed from, open: true}
      day: {description: day the spoil is removed}
      time: {description: time the grab lorry comes for the spoil, type: time, open: true}
  collect:
    slots:
      material: {description: material the customer fetches from the quarry}
      tonnes: {description: tonnes the customer fetches, type: number, open: true}
      day: {description: day the customer comes to the quarry}
      driver: {description: customer's driver, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  material: {values: [sand, gravel, limestone, topsoil, slate]}
