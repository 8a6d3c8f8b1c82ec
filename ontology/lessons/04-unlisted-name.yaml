title: A name that no list has
tracker: relay
chat:
- user: Book a table at {name}.
- system: Certainly. Anything else?
  user: "{wording}"
wordings:
- I need a taxi to the restaurant.
- Please get me a cab to the restaurant.
- Can you book a taxi to take me to that restaurant?
values: [{name: The Salty Badger}, {name: Café Zoë}, {name: Marlow's Kitchen}]
question_turn: 0
focus: taxi-destination
question: >-
  No schema lists {name}, yet restaurant name holds it. Next the user will ask for "a taxi to the restaurant". Can a
  name that is on no list cross an edge?
reveal: >-
  Yes: the taxi goes to {value}. The first turn took the name from the user's own characters, and now the edge from
  restaurant name carries it, with probability {arrow[restaurant-name]}. Relay chooses a route and not a value, so the
  value can be anything that the sender holds.
try:
  text: Cut that edge, and the name is lost. Then edit the first line, and put in a restaurant that you make up.
  steps:
  - cut: restaurant-name
  - expect: after.value is not {name}
  - edit: {turn: 0, user: Book a table at Pickled Heron.}
  - expect: value[taxi-destination] is Pickled Heron
claims:
- before.value[restaurant-name] is {name}
- listed[{name}] is no
- listed[{name}, restaurant-name] is no
- value is {name}
- strongest is restaurant-name
- arrow[restaurant-name] > 0.5
