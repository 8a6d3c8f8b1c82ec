name: castingagency
domains:
  audition:
    slots:
      actor: {description: Who is auditioning, open: true}
      day: {description: Audition day}
      time: {description: Audition time, type: time, open: true}
      studio: {description: Studio for the audition}
  headshots:
    slots:
      sitter: {description: Who is photographed, open: true}
      day: {description: Day of the headshot session}
      time: {description: Time of the headshot session, type: time, open: true}
      studio: {description: Studio for the headshots}
  selftape:
    slots:
      performer: {description: Who records the self-tape, open: true}
      day: {description: Recording day}
      studio: {description: Studio for the recording}
      scenes: {description: Number of scenes to record, type: number, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday]}
  studio: {values: [soho, brixton, ealing, hackney]}
