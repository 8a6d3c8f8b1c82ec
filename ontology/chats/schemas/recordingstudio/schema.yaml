name: recordingstudio
kinds:
  act: {open: true}
domains:
  tracking:
    slots:
      artist: {description: "band or act being recorded", kind: act}
      day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      hours: {description: "hours of studio time", type: number, open: true}
      engineer: {description: "house engineer wanted or not", values: [yes, no]}
  rehearsal:
    slots:
      band: {description: "who is practising", kind: act}
      day: {description: "day of the practice", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      start: {description: "time the room is booked from", type: time, open: true}
      room: {description: "size of practice room", values: [small, medium, large]}
  mastering:
    slots:
      title: {description: "name of the song to master", open: true, values: [Blue Hour, Runaway]}
      format: {description: "release format", values: [vinyl, cd, streaming]}
