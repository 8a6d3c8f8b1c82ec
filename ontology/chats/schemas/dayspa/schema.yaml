name: dayspa
domains:
  massage:
    slots:
      kind: {description: type of massage, values: [swedish, deep tissue, hot stone, aromatherapy]}
      pressure: {description: how hard the therapist presses, values: [light, medium, firm]}
      guest: {description: who is having the massage, open: true}
      day: {description: day of the massage}
      time: {description: time of the massage, type: time, open: true}
  sauna:
    slots:
      people: {description: number using the sauna, type: number, open: true}
      private: {description: sauna is hired exclusively, values: [yes, no]}
      day: {description: day of the sauna session}
  voucher:
    slots:
      from: {description: who the gift voucher is from, open: true}
      to: {description: who receives the gift voucher, open: true}
      amount: {description: value in pounds, type: number, open: true}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
