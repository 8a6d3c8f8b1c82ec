name: luggagedesk
domains:
  store:
    slots:
      desk: {description: desk where bags are left for the day}
      day: {description: day the bags are stored}
      bags: {description: bags to store, type: number, open: true}
      owner: {description: name on the storage tag, open: true}
  forward:
    slots:
      origin: {description: desk the bags are sent from, kind: desk}
      hotel: {description: accommodation the bags are sent to, open: true}
      day: {description: day the bags are sent on}
      bags: {description: bags to send on, type: number, open: true}
  porter:
    slots:
      meet_at: {description: desk where the porter waits, kind: desk}
      day: {description: day a porter is needed}
      time: {description: when the porter meets the traveller, type: time, open: true}
      traveller: {description: who the porter helps, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  desk: {values: [central station, bus terminal, old town, harbour]}
