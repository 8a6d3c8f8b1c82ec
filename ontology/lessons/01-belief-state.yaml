title: What a belief state is
tracker: relay
chat:
- user: I'm looking for a cheap restaurant in the north.
- system: What kind of food would you like?
  user: Italian, please.
question_turn: 0
focus: restaurant-food
question: >-
  The belief state is what the tracker takes the user to want. Next the user will say only "Italian, please."
  How many slots will be filled after that line?
reveal: >-
  Three. The line changed one slot, restaurant food, to {value}. Price range and area are still there, though the line
  mentions neither: the state sums up the whole chat so far.
try:
  text: Add "Book it for 4 people at 7 pm on Friday." Count the slots that it will change before you send it.
  steps:
  - say: Book it for 4 people at 7 pm on Friday.
  - expect: value[restaurant-book people] is 4
  - expect: value[restaurant-book time] is 19:00
  - expect: value[restaurant-food] is italian
claims:
- value is italian
- changed is 1
- filled is 3
- value[restaurant-pricerange] is cheap
- value[restaurant-area] is north
