name: laptopstore
domains:
  buy:
    slots:
      brand: {description: maker of the new laptop}
      ram_gb: {description: memory in gigabytes, values: ["8", "16", "32", "64"]}
      use: {description: what it will mainly be used for, values: [gaming, office work, study, video editing]}
      budget: {description: spending limit, type: number, open: true}
      refurb_ok: {description: Would the customer accept a refurbished machine?, values: [yes, no]}
  tradein:
    slots:
      brand: {description: maker of the old laptop}
      condition: {description: state of the old laptop, values: [like new, worn, broken]}
      serial: {description: serial number of the old laptop, open: true}
      day: {description: day the old laptop is brought in}
  setup:
    slots:
      day: {description: day of the setup session}
      start: {description: time the setup session begins, type: time, open: true}
      username: {description: account name to create on the machine, open: true}
kinds:
  brand: {open: true, values: [dell, lenovo, apple, hp]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
