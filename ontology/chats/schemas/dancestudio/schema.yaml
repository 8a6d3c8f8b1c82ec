name: dancestudio
kinds:
  dance: {values: [salsa, tango, ballet, waltz]}
  person: {open: true}
domains:
  class:
    slots:
      style: {description: "dance being learnt", kind: dance}
      dancer: {description: "who joins the group", kind: person}
      day: {description: "class night", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  private:
    slots:
      dance: {description: "dance for the one-to-one", kind: dance}
      teacher: {description: "instructor requested", kind: person}
      day: {description: "day of the one-to-one", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {type: time, open: true}
  shoes:
    slots:
      size: {description: "shoe size", values: ["3", "4", "5", "6", "7", "8", "9", "10"]}
      heel: {description: "with a heel?", values: [yes, no]}
      day: {description: "day the shoes are collected", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
