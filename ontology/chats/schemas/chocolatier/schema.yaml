name: chocolatier
domains:
  box:
    slots:
      pieces: {description: chocolates in the box, values: ["6", "12", "24", "48"]}
      chocolate: {description: type of chocolate in the box}
      filling: {description: favourite centre, open: true, values: [praline, caramel]}
      nut_free: {description: box must contain no nuts, values: [yes, no]}
      recipient: {description: who the box is for, open: true}
      date: {description: date the box should arrive, open: true}
  club:
    slots:
      member: {description: who receives the monthly bars, open: true}
      chocolate: {description: type of chocolate in the monthly bars}
      months: {description: length of the membership, type: number, open: true}
      first_date: {description: date of the first monthly parcel, open: true}
  fountain:
    slots:
      chocolate: {description: type of chocolate in the hired fountain}
      date: {description: date of the fountain hire, open: true}
      switch_on: {description: time the fountain starts, type: time, open: true}
kinds:
  chocolate: {values: [dark, milk, white, ruby]}
