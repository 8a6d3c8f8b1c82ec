title: Attention is not cause
tracker: relay
chat:
- user: I need a train to Cambridge on {day}.
- system: There are several. Anything else?
  user: "{wording}"
wordings:
- Yes, book a hotel for {other}.
- I also need a hotel room starting on {other}.
- Please book me a hotel for 2 nights from {other}.
values: [{day: monday, other: wednesday}, {day: friday, other: saturday}, {day: sunday, other: tuesday}]
focus: hotel-book day
view: {layer: 0, head: 0}
intervention:
  flatten: true
question: >-
  This time the user names the hotel's day. These arrows are not routes but one head's attention, which is spread over
  the slots whether or not they are needed. If we flatten every head to even shares, will the day change?
reveal: >-
  No, it stays {after.value}. This head gave {arrow} to {strongest}, yet that edge does next to nothing.
  The value came from the words, by a route of {gate[words]}. Attention says where a head looked. Only the effect of a
  cut says what the answer needed.
try:
  text: >-
    Press "Restore all", and edit the last line to "the same day". Compare attention with effect for train day, and
    then press "Cut all".
  steps:
  - press: Restore all
  - edit: {turn: 1, user: "Yes, book a hotel for the same day."}
  - expect: effect[train-day] < -0.5
  - press: Cut all
  - expect: after.value is not {day}
claims:
- value is {other}
- after.value is {other}
- arrow > {even}
- effect > -0.1
- effect < 0.1
- largest_gate is words
