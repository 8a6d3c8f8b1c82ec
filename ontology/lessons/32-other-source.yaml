title: Point without naming
tracker: relay
chat:
- user: I need a train to Cambridge on Monday.
- system: There are several. Anything else?
  user: Book a restaurant table for Friday.
- system: Certainly. Anything else?
  user: I need a hotel for the same day as my train.
focus: hotel-book day
question: >-
  Edit the last line so that the hotel's day comes along the restaurant's edge. Say neither "Friday" nor "restaurant".
try: What else would a person call that booking?
reveal: The edge from restaurant book day carried {value}, with probability {arrow[restaurant-book day]}.
goal:
  may_change: [last_line]
  claims:
  - says[friday] is no
  - says[restaurant] is no
  - value is friday
  - arrow[restaurant-book day] > 0.5
  solution:
  - edit: {turn: 2, user: I need a hotel for the same day as my table.}
claims:
- value is monday
