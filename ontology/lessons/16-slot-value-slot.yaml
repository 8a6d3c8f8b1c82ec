title: From slot to value to slot
tracker: gpt2-dsvgraph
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
sender: value:{day}
question: >-
  DSVGraph joins each slot to the values that it lists, and to no other slot. How many hops does a message need to
  get from train day to hotel book day?
reveal: >-
  Two: from train day to a value that both list, such as {day}, and from there to hotel book day. Its senders are all
  values, and the node of {day} gets {arrow[value:{day}]} of its attention. A single layer that passes messages once
  cannot join two slots, so the paper tries more hops and more layers.
measured: >-
  This head was trained to point at the value's node. Of its right carry-overs in MultiWOZ dev, it does in
  {result[carry_overs, source_strongest]:.0f}%, and cutting that edge changes {result[carry_overs, changed_by_cut]:.0f}%.
try:
  text: Cut the edge from {day}, and compare its attention with its effect. Then step through the layers.
  steps:
  - cut: value:{day}
  - expect: after.value is {day}
  - view: {layer: 0, head: 0}
claims:
- value is {day}
- guided is yes
- strongest is value:{day}
- link[train-day] is value
- listed[{day}] is yes
- listed[{day}, train-day] is yes
- senders is {choices}
