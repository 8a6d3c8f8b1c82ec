title: The same day
tracker: relay
chat:
- user: I need a train to Cambridge on {day}.
- system: There are several. Anything else?
  user: "{wording}"
wordings:
- Yes, book a hotel for the same day.
- I also need a hotel room starting on the same day.
- Please book me a hotel for 2 nights from that same day.
values: [{day: monday}, {day: friday}, {day: sunday}]
focus: hotel-book day
intervention:
  cut: [[train-day, hotel-book day]]
question: >-
  The last line names no day, yet hotel book day is {day}. What will it be if we cut the arrow from train day?
reveal: >-
  It is left empty. Relay hides from itself the earlier words that the state already holds, so {day} could only come
  along the edge from train day. That arrow, {arrow[train-day]}, is the probability that it did. Cutting it moves the
  probability of {day} by {effect[train-day]:+.2f}.
measured: >-
  Of the carry-overs that Relay gets right in MultiWOZ dev, the strongest arrow is a source in
  {result[carry_overs, source_strongest]:.0f}%, and cutting the sources changes
  {result[carry_overs, changed_by_cut]:.0f}%.
try:
  text: Restore the edge. Then press ✎ beside the first line, change the train's day, and watch the hotel's.
  steps:
  - cut: train-day
  - edit: {turn: 0, user: I need a train to Cambridge on Thursday.}
  - expect: value[hotel-book day] is thursday
claims:
- value is {day}
- before.value is none
- strongest is train-day
- arrow[train-day] > 0.8
- after.value is none
- effect[train-day] < -0.5
