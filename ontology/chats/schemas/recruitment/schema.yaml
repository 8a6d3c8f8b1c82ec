name: recruitment
domains:
  application:
    slots:
      role: {description: job applied for, open: true, values: [barista, data analyst]}
      candidate: {description: the applicant's name, open: true}
      contract: {description: type of contract sought, values: [permanent, temporary, internship]}
      city: {description: where the job is, open: true}
  interview:
    slots:
      day: {description: interview day, values: [monday, tuesday, wednesday, thursday, friday]}
      time: {description: interview time, open: true, values: ["09:30", "14:00"]}
      format: {description: how the interview is held, values: [in person, video, phone]}
  alerts:
    slots:
      role: {description: job title to be notified about, open: true}
      city: {description: town to watch for vacancies, open: true}
      email: {description: e-mail address for job alerts, open: true}
      frequency: {description: how often alerts are sent, values: [daily, weekly]}
