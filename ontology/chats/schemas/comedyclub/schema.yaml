name: comedyclub
domains:
  show:
    slots:
      comedian: {description: act the customer wants to see, open: true}
      night: {description: night of the show}
      tix: {description: number of tickets, type: number, open: true}
      seating: {description: where in the room to sit, values: [front row, middle, back, balcony]}
  openmic:
    slots:
      stage_name: {description: name the performer is announced by, open: true}
      night: {description: night of the open mic spot}
      minutes: {description: length of the set in minutes, values: ["3", "5", "10"]}
      first_timer: {description: has never performed before, values: [yes, no]}
  supper:
    slots:
      night: {description: night of the meal}
      covers: {description: number of diners, type: number, open: true}
      time: {description: time of the table, type: time, open: true}
kinds:
  night: {values: [wednesday, thursday, friday, saturday, sunday]}
