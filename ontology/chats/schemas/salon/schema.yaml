name: salon
kinds:
  day: {values: [tuesday, wednesday, thursday, friday, saturday]}
domains:
  hair:
    slots:
      service: {description: hair service, values: [cut, colour, blow dry, perm]}
      stylist: {description: preferred stylist, open: true, values: [Kim, Andre]}
      client: {description: who the hair appointment is for, open: true}
      day: {description: hair appointment day}
      time: {description: hair appointment time, type: time, open: true}
  nails:
    slots:
      treatment: {description: nail treatment, values: [manicure, pedicure, gel]}
      shade: {description: polish colour, open: true}
      client: {description: who the nail appointment is for, open: true}
      day: {description: nail appointment day}
      time: {description: nail appointment time, type: time, open: true}
