title: Make it fail
tracker: relay
chat:
- user: I need a train to Ely on Friday.
focus: train-day
question: >-
  Edit the line so that it still asks for a train to Ely on Friday, and says "Friday", but Relay chooses another day.
  The page checks the words and the state. Whether a person would read your line as Friday is for your teacher.
try: Mention a second day, on which you are not travelling.
reveal: Relay says {value}, with probability {probability}. Would that probability have warned you?
goal:
  may_change: [last_line]
  claims:
  - says[friday] is yes
  - value[train-destination] is ely
  - value is not friday
  - value is not none
  - value is not dontcare
  solution:
  - edit: {turn: 0, user: "Friday is when I want the train to Ely, because the wedding is on Saturday."}
claims:
- value is friday
