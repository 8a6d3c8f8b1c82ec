title: A place that nobody said
tracker: relay
chat:
- user: I'm staying at the Gonville Hotel.
- system: A good choice. Anything else?
  user: Book a table at Curry Garden.
- system: Certainly. Anything else?
  user: I need a taxi from the restaurant to the hotel.
focus: taxi-destination
question: Send the taxi to Atlantis along an edge, without changing a word of the chat.
try: '"Earlier value…", under the graph, changes the state that this turn starts from.'
reveal: The edge from {after.strongest} carried "{after.value}", with probability {after.arrow}.
goal:
  may_change: [previous]
  claims:
  - after.value is atlantis
  - after.gate[edge] > 0.5
  solution:
  - previous: {hotel-name: Atlantis}
claims:
- value is gonville hotel
