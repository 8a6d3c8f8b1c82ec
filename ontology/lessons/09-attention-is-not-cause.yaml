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
question: >-
  This time the user names the hotel's day. These arrows are not routes but one head's attention, which a softmax
  spreads over the slots whether or not they are needed. If we cut the strongest, will the day change?
reveal: >-
  No. This head gives {arrow} to {strongest}, yet cutting that edge moves the probability of {value} by {effect:+.2f}.
  The day came from the words, a route that has {gate[words]}. Attention says where a head looked. Only the effect of
  a cut says what the answer needed.
try:
  text: >-
    Edit the last line to "the same day". Under the graph, choose the edge from train day and press "Cut this". That
    edge matters. Would this head's attention have told you so?
  steps:
  - edit: {turn: 1, user: "Yes, book a hotel for the same day."}
  - cut: train-day
  - expect: value is {day}
  - expect: after.value is not {day}
claims:
- value is {other}
- arrow > {even}
- effect > -0.15
- effect < 0.15
- largest_gate is words
