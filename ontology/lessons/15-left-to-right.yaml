title: Why order hurts the early slots
tracker: gpt2-dsgraph
chat:
- user: I'm looking for a restaurant in the {area}.
- system: I have a few. Anything else?
  user: "{wording}"
wordings:
- I'd like to visit a museum in the same area.
- Is there an attraction in the same part of town?
- Find me a college in the same area as the restaurant.
values: [{area: south}, {area: east}, {area: centre}]
focus: attraction-area
sender: restaurant-area
question: >-
  GPT-2 writes the serialized state from left to right, and attraction area takes its value from restaurant area.
  When it writes attraction area, can it look at what it wrote for restaurant area?
reveal: >-
  No. Attraction area is the first slot of the serialized state, so restaurant area is not written yet. Late slots can
  lean on early ones, never the reverse. The paper adds its graph to open a way back: here an edge runs from restaurant
  area, with attention {arrow[restaurant-area]}. GPT-2 says {value}, and cutting the edge moves the probability by
  {effect[restaurant-area]:+.2f}.
claims:
- position is 1
- position < {position[restaurant-area]}
- link[restaurant-area] is edge
- value is {area}
then:
- tab: results
  reveal: >-
    If that is why a graph helps, the early slots should gain most from it, as the paper reports. The plot shows each
    slot's gain over the GPT-2 with no graph, in the order of writing. Do the lines fall, or are they noise?
  measured: >-
    With DSGraph the first half of the slots gains {gain[early]:+.2f} points on average, and the second half
    {gain[late]:+.2f}.
try:
  text: >-
    In the Graph tab, press "Graph off": does the first slot need its way back here?
  steps:
  - tab: graph
  - press: Graph off
  - expect: after.value is {area}
