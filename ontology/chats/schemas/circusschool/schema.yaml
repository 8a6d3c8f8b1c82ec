name: circusschool
domains:
  bigtop:
    slots:
      day: {description: day of the circus show}
      time: {description: show time, type: time, open: true}
      tickets: {description: show tickets, type: number, open: true}
      town: {description: town where they see the show}
  tryout:
    slots:
      skill: {description: circus skill to try}
      day: {description: day of the try-it workshop}
      people: {description: workshop participants, type: number, open: true}
      town: {description: town of the workshop}
  hire:
    slots:
      act: {description: act hired for a company event, kind: skill}
      day: {description: day of the company event}
      time: {description: when the hired act performs, type: time, open: true}
      town: {description: town of the company event}
      client: {description: company hiring the act, open: true}
kinds:
  day: {values: [wednesday, thursday, friday, saturday, sunday]}
  town: {values: [exeter, plymouth, taunton, torquay]}
  skill: {values: [juggling, trapeze, stilts, unicycle, tightrope]}
