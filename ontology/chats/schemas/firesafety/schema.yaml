name: firesafety
domains:
  extinguishers:
    slots:
      premises: {description: building whose extinguishers are serviced, open: true}
      day: {description: day of the extinguisher service}
      how_many: {description: extinguishers to service, type: number, open: true}
      keyholder: {description: who opens up for the service, open: true}
  drill:
    slots:
      premises: {description: building to be evacuated in the drill, open: true}
      day: {description: day of the drill}
      time: {description: when the alarm is set off, type: time, open: true}
      warden: {description: who runs the drill, open: true}
  course:
    slots:
      venue: {description: where the fire marshal course is taught, open: true}
      day: {description: day of the course}
      time: {description: course start, type: time, open: true}
      delegates: {description: people on the course, type: number, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
