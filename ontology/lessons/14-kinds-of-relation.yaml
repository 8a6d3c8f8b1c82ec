title: Three kinds of slot relation
tracker: sst
chat:
- user: I need a hotel with 4 stars, from Friday.
- system: I have several. Anything else?
  user: An expensive restaurant, and a table on the same day.
focus: restaurant-book day
tab: relations
pair: [hotel-stars, restaurant-pricerange]
question: >-
  The GPT-2 paper names three relations: slots with the same values (two days), one slot's values inside another's
  (restaurant name, taxi destination), and correlated values (hotel stars, restaurant price range). SST joins slots
  that share a domain or a value. Which relation gets no edge?
reveal: >-
  The correlated pair, framed here. Stars and price range have no value in common, so SST has no edge between them,
  however well one predicts the other.
claims:
- overlap[hotel-stars, restaurant-pricerange] is disjoint
- link[hotel-stars, restaurant-pricerange] is none
then:
- pair: [hotel-book day, restaurant-book day]
  reveal: >-
    The other two have edges: the days list the same values, and every restaurant name is also a taxi destination. But
    an edge only says that a copy is possible.
  measured: In training dialogues that fill both days, they agree {shared[hotel-book day]:.0%} of the time.
  claims:
  - overlap[hotel-book day] is same
  - link[hotel-book day] is edge
  - overlap[restaurant-name, taxi-destination] is subset
  - link[restaurant-name, taxi-destination] is edge
try:
  text: With From and to, above the figure, find a pair that has an edge but seldom shares a value.
  steps:
  - pair: [hotel-stars, train-book people]
  - expect: link[hotel-stars, train-book people] is edge
