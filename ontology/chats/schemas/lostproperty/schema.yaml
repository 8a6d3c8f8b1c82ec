name: lostproperty
domains:
  report:
    slots:
      item: {description: what was lost on the network, open: true, values: [phone, umbrella, wallet]}
      colour: {description: main colour of the item, values: [black, blue, red, green, brown, silver]}
      mode: {description: kind of transport it was left on, values: [bus, tram, metro]}
      got_on: {description: stop where the passenger boarded, open: true}
      got_off: {description: stop where the passenger left, open: true}
      lost_at: {description: approximate time of the loss, type: time, open: true}
      owner: {description: name of the owner, open: true}
  collection:
    slots:
      collector: {description: person who will fetch the item, open: true}
      desk: {description: stop whose service desk it is fetched from, open: true}
      day: {description: day it is fetched, values: [monday, tuesday, wednesday, thursday, friday]}
      has_id: {description: collector can show photo ID, values: [yes, no]}
