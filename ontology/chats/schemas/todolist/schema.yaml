name: todolist
domains:
  task:
    slots:
      name: {description: the thing to be done, open: true}
      list: {description: list it is filed under, open: true, values: [work, home, errands]}
      priority: {description: importance, values: [low, normal, high]}
      due: {description: day it must be done by}
      owner: {description: who has to do it, open: true}
  focus:
    slots:
      goal: {description: what the focus session is spent on, open: true}
      day: {description: day of the focus session}
      mins: {description: session length in minutes, type: number, open: true}
      mute: {description: silence notifications during the session, values: ["yes", "no"]}
kinds:
  due: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
