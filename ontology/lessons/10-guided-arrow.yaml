title: An arrow that points and does not pull
tracker: gpt2-dsgraph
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
  The chat of "The same day", now with GPT-2. Its strongest arrow also comes from train day. Cutting that edge cost
  Relay the day. What will it cost GPT-2?
reveal: >-
  Very little: the day stays {after.value}, and its probability moves by {effect[train-day]:+.2f}. GPT-2 rereads the
  whole chat, so it finds the day without the graph. The arrow, {arrow[train-day]}, points at the source because this
  head was trained to point there.
measured: >-
  Of its right carry-overs in MultiWOZ dev, the guided head points at a source in
  {result[carry_overs, source_strongest]:.0f}%, an unguided head in {result[carry_overs, unguided_heads, mean]:.0f}%
  on average, and cutting the sources changes {result[carry_overs, changed_by_cut]:.0f}%.
try:
  text: >-
    Restore the edge, and look through the other layers and heads, which nobody guided. Would you have guessed the
    source from them?
  steps:
  - cut: train-day
  - view: {layer: 0, head: 1}
  - expect: guided is no
claims:
- value is {day}
- guided is yes
- strongest is train-day
- after.value is {day}
- effect[train-day] > -0.15
- effect[train-day] < 0.15
