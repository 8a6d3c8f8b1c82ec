title: One cut, three families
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
  Relay, SST and GPT-2 all get the hotel's day here, and each draws its strongest arrow from train day. We cut that
  edge in each. Which of the three will lose the day?
reveal: >-
  Relay loses it: the cut moves the probability of {day} by {effect[train-day]:+.2f}. Its edge is the route by which
  the value itself arrives.
claims:
- value is {day}
- strongest is train-day
- after.value is not {day}
then:
- tracker: sst
  reveal: >-
    So does SST, by {effect[train-day]:+.2f}, and it now says "{after.value}". Its edge passes a vector and not the
    value, but it reads only this turn's words, so the graph is its one way back to the day.
  claims:
  - value is {day}
  - strongest is train-day
  - after.value is not {day}
- tracker: gpt2-dsgraph
  reveal: >-
    GPT-2 keeps {after.value}, with a change of {effect[train-day]:+.2f}. It rereads the whole chat. Three pictures with
    the same arrow, then, and only a cut tells them apart: an edge matters when the model has no other way.
  claims:
  - value is {day}
  - strongest is train-day
  - after.value is {day}
try:
  text: Under Tracker choose sst, and press "Graph off". Does it lose more than the day?
  steps:
  - tracker: sst
  - press: Graph off
  - expect: after.value is not {day}
