name: hostel
domains:
  bed:
    slots:
      dorm: {description: kind of dormitory, values: [mixed, female, male]}
      guest_name: {description: who the bed is booked for, open: true}
      check_in: {description: day of arrival, kind: day}
      nights: {description: length of stay in nights, type: number, open: true}
      towel: {description: whether a towel is hired, values: [yes, no]}
  luggage:
    slots:
      bags: {description: number of bags left in storage, type: number, open: true}
      day: {description: day the bags are stored}
      drop_off: {description: time the bags are handed in, type: time, open: true}
      collect: {description: time the bags are picked up again, type: time, open: true}
  crawl:
    slots:
      participant: {description: person signed up for the pub crawl, open: true}
      day: {description: night of the pub crawl}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
