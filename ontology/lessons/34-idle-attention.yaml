title: Attention that does nothing
tracker: gpt2-dsgraph
chat:
- user: I need a train to Cambridge on Monday.
- system: There are several. Anything else?
  user: Yes, book a hotel for the same day.
focus: hotel-book day
question: >-
  This head points at the true source, train day. Find a layer and a head whose strongest arrow into hotel book
  day is over 0.2, comes from some other slot, and has next to no effect if it is cut.
try: The Layer and Head buttons are above the graph.
reveal: This head gives {arrow} to {strongest}, and cutting that edge moves the probability by {effect:+.2f}.
goal:
  may_change: [view]
  claims:
  - strongest is not train-day
  - arrow > 0.2
  - effect > -0.05
  - effect < 0.05
  solution:
  - view: {layer: 0, head: 0}
claims:
- strongest is train-day
