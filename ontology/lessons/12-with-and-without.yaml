title: With and without a graph
tracker: gpt2-dsgraph
compare: gpt2-nograph
chat:
- user: I'm looking for a hotel in the {area}.
- system: I have a few. Anything else?
  user: "{wording}"
wordings:
- I also want a restaurant in the same area.
- Find me a restaurant in the same part of town as the hotel.
- I need a place to eat in the same area as my hotel.
values: [{area: north}, {area: west}, {area: centre}]
question_turn: 0
focus: restaurant-area
intervention:
  graph_off: true
question: >-
  Next the user will ask for a restaurant "in the same area". We run GPT-2 with its graph, the same model with its
  graph switched off, and a GPT-2 that was trained without one. Which of the three will find the area?
reveal: >-
  All three say {value}: with probability {probability} with the graph, {after.probability} with it off, and
  {compared.probability} without one. Switching off is a probe: it asks whether this model leans on its graph. Only
  the separately trained control can tell whether a graph helps, and that takes a whole corpus.
measured: >-
  On MultiWOZ 2.1 dev, cutting the edges from their sources changes {result[carry_overs, changed_by_cut]:.0f}% of the
  carry-overs that this model gets right.
try:
  text: Under Tracker choose relay, which cannot reread the area, and press "Graph off".
  steps:
  - tracker: relay
  - expect: value is {area}
  - press: Graph off
  - expect: after.value is not {area}
claims:
- value is {area}
- after.value is {area}
- compared.value is {area}
- compared.senders is 0
