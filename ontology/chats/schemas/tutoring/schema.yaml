name: tutoring
kinds:
  student: {open: true}
  topic: {values: [maths, english, chemistry, french]}
domains:
  session:
    slots:
      learner: {description: "student being tutored", kind: student}
      subject: {description: "what is taught", kind: topic}
      day: {description: "weekly lesson day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "lesson start", open: true, values: ["16:00", "18:30"]}
      online: {description: "taught by video call", values: [yes, no]}
  mock:
    slots:
      candidate: {description: "student sitting a practice exam", kind: student}
      subject: {description: "subject of the practice paper", kind: topic}
      day: {description: "day of the practice exam", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  proofread:
    slots:
      title: {description: "title of the essay to check", open: true}
      words: {description: "length in words", open: true, values: ["1500", "8000"]}
      due: {description: "day it must be back", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
