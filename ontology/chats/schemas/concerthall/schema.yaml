name: concerthall
domains:
  seats:
    slots:
      concert: {description: name of the concert or artist, open: true}
      date: {description: date of the performance, open: true}
      section: {description: part of the auditorium, values: [stalls, circle, choir, box]}
      full_price: {description: number of full-price tickets, type: number, open: true}
      concessions: {description: number of reduced tickets for students and pensioners, type: number, open: true}
      aisle: {description: must be at the end of a row, values: [yes, no]}
  talk:
    slots:
      date: {description: date of the pre-concert talk, open: true}
      places: {description: places at the talk, type: number, open: true}
  refund:
    slots:
      order_no: {description: order to be refunded, open: true}
      concert: {description: concert the unwanted tickets were for, open: true}
      pay_as: {description: how the money comes back, values: [card, voucher, donation]}
