title: Find the edge
tracker: relay
chat:
- user: I need a train to Ely on Monday for 3 people.
- system: There are several. Anything else?
  user: Book a restaurant table for 6 people on Friday.
- system: Certainly. Anything else?
  user: A hotel for the same day as my restaurant booking.
focus: train-destination
question: Many edges lead into the hotel's slots. Find the one whose cut changes the hotel's day, and cut only that.
try: Click a slot in the belief state to see the arrows into it.
reveal: >-
  Without the edge from restaurant book day, the hotel's day goes from {value[hotel-book day]} to
  "{after.value[hotel-book day]}".
goal:
  may_change: [cut]
  claims:
  - after.cuts is 1
  - after.value[hotel-book day] is not {value[hotel-book day]}
  solution:
  - focus: hotel-book day
  - cut: restaurant-book day
claims:
- value[hotel-book day] is friday
- strongest[hotel-book day] is restaurant-book day
