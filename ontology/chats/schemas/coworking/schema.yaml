name: coworking
kinds:
  site: {open: true, values: [Shoreditch, Dockside]}
domains:
  desk:
    slots:
      branch: {description: "which of our buildings", kind: site}
      day: {description: "day the hot desk is used", values: [monday, tuesday, wednesday, thursday, friday]}
      monitor: {description: "external screen on the desk", values: [yes, no]}
  room:
    slots:
      building: {description: "where the meeting room is", kind: site}
      day: {description: "day of the meeting", values: [monday, tuesday, wednesday, thursday, friday]}
      start: {description: "meeting start", open: true, values: ["09:30", "14:00"]}
      size: {description: "people in the meeting", type: number, open: true}
  visitor:
    slots:
      name: {description: "guest to sign in at reception", open: true}
      day: {description: "day the guest comes", values: [monday, tuesday, wednesday, thursday, friday]}
      eta: {description: "when the guest arrives", open: true, values: ["09:30", "14:00"]}
