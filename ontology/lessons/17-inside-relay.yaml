title: Inside Relay
tracker: relay
chat:
- user: I need a train to Cambridge on Monday.
- system: There are several. Anything else?
  user: Yes, book a hotel for the same day.
focus: hotel-book day
tab: model
stage: words
question: >-
  We will follow hotel book day through Relay, from the typed line to the state. At which stage is the slot given
  "monday": the words, the graph attention, or later?
reveal: >-
  Not at the words. A pretrained encoder reads the newest lines, but in the earlier one the values that the state
  holds are masked, so it never sees the day.
claims:
- before.value[train-day] is monday
- says[monday] is no
then:
- stage: slots
  reveal: >-
    Each slot starts from its description and its previous value. Train day holds {before.value[train-day]}, and hotel
    book day holds nothing.
  claims:
  - before.value is none
- stage: reading
  reveal: In each layer the slot first attends to the words. This is where it can learn that a day is being referred to.
- stage: graph
  reveal: Then the slots attend to one another. That mixes their features, but gives no slot a value.
- stage: routes
  reveal: >-
    Only now does the day arrive. The slot chooses among its own routes and the edges from filled slots, and gives
    {arrow[train-day]} to the edge from train day. That number is the arrow on the Graph tab.
  claims:
  - strongest is train-day
  - largest_gate is edge
- stage: value
  reveal: >-
    A value's probability is the sum over the routes that give it: {probability} for {value}. Training asks only for
    the right value, so nobody labelled the arrow.
  claims:
  - value is monday
try:
  text: Click the Routes stage, and press "Cut this". Which route takes over?
  steps:
  - stage: routes
  - cut: train-day
  - expect: after.value is none
