name: phoneshop
domains:
  handset:
    slots:
      model: {description: phone being bought, open: true}
      storage: {description: capacity in GB, values: ["64", "128", "256", "512"]}
      colour: {description: colour of the phone}
      grade: {description: new or pre-owned, values: [new, used]}
  case:
    slots:
      fits: {description: phone model the case must fit, open: true}
      style: {description: type of case, values: [flip, rugged, clear, silicone]}
      colour: {description: colour of the case}
  repair:
    slots:
      device: {description: phone model that needs fixing, open: true}
      fault: {description: what is wrong, values: [screen, battery, charging port, water damage, camera]}
      drop_off: {description: time the phone is left with us, type: time, open: true}
      pick_up: {description: time the phone is fetched, type: time, open: true}
      loaner: {description: customer wants a courtesy phone meanwhile, values: [yes, no]}
kinds:
  colour: {values: [black, white, blue, pink, green]}
