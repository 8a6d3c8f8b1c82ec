title: Watch a value travel
tracker: relay
chat:
- user: Book a restaurant table for {people} people on Saturday.
- system: Certainly. Anything else?
  user: "{wording}"
wordings:
- I need train tickets for the same number of people.
- Book a train for the same group of people.
- I also need a train, for the same people.
values: [{people: 4, edited: 7}, {people: 2, edited: 5}, {people: 6, edited: 3}]
focus: train-book people
intervention:
  previous: {restaurant-book people: "{edited}"}
question: >-
  We leave every word as it is, and overwrite restaurant book people with {edited} in the state that this turn starts
  from. How many train tickets will Relay book?
reveal: >-
  {after.value}, a number that nobody said. The line only tells Relay where to look. The number comes along the edge
  from restaurant book people, with probability {after.arrow[restaurant-book people]}, whatever that slot holds.
try:
  text: >-
    Press "Earlier value…" under the graph, and write none for restaurant book people. With nothing to copy, does Relay
    leave the slot empty or guess?
  steps:
  - previous: {restaurant-book people: none}
  - expect: after.value is none
claims:
- value is {people}
- after.value is {edited}
- after.strongest is restaurant-book people
