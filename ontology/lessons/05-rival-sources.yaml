title: Two rival sources
tracker: relay
chat:
- user: I need a train to Cambridge on {train}.
- system: There are several. Anything else?
  user: Book a restaurant table for {table}.
- system: Certainly. Anything else?
  user: "{wording}"
wordings:
- A hotel for the same day as my restaurant booking.
- I need a hotel on the same day as the restaurant.
- Book a hotel starting the same day as my table.
values: [{train: monday, table: friday}, {train: saturday, table: tuesday}, {train: thursday, table: sunday}]
question_turn: 1
focus: hotel-book day
sender: train-day
question: >-
  The state holds two days, and each has an edge to hotel book day. Next the user will say "{wording}" Which edge
  will carry the day, or will they share it?
reveal: >-
  The restaurant's: {arrow[restaurant-book day]}, against {arrow[train-day]} for the train's, so the hotel is for
  {value}. The graph offers both edges in every chat. It is the wording that picks one.
try:
  text: Edit the last line to "the same day as my train". Then try "the same day" alone, which could mean either.
  steps:
  - edit: {turn: 2, user: A hotel for the same day as my train.}
  - expect: value[hotel-book day] is {train}
  - edit: {turn: 2, user: A hotel for the same day.}
  - expect: gate[edge, hotel-book day] > 0.5
claims:
- value[train-day] is {train}
- value is {table}
- strongest is restaurant-book day
- arrow[restaurant-book day] > 0.8
- arrow[train-day] < 0.2
