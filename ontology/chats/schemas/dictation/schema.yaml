name: dictation
domains:
  email:
    slots:
      to: {description: main recipient, open: true}
      cc: {description: person copied in, open: true}
      subject: {description: subject line, open: true}
      send_at: {description: when the email goes out, type: time, open: true}
      urgent: {description: flag the email as important, values: ["yes", "no"]}
  call:
    slots:
      who: {description: person to ring, open: true}
      about: {description: topic of the call, open: true}
      at: {description: time of the call, type: time, open: true}
      line: {description: which of their numbers to use, values: [mobile, work, home]}
