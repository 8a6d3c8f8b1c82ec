name: broadband
domains:
  install:
    slots:
      address: {description: where the new line is installed, open: true}
      day: {description: day of the installation}
      contact: {description: who lets the installer in, open: true}
      time: {description: when the installer arrives, type: time, open: true}
  booster:
    slots:
      ship_to: {description: address the wifi boosters are sent to, open: true}
      day: {description: delivery day for the boosters}
      qty: {description: number of wifi boosters, type: number, open: true}
      recipient: {description: who signs for the boosters, open: true}
  callback:
    slots:
      person: {description: who support should ring, open: true}
      day: {description: day of the support call}
      time: {description: time of the support call, type: time, open: true}
      topic: {description: what the call is about, values: [billing, slow speed, outage, contract]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
