title: No preference is a value
tracker: relay
chat:
- user: I need an expensive hotel.
- system: Which area would you like to stay in?
  user: I don't mind, any area is fine.
question_turn: 0
focus: hotel-area
question: >-
  The system will ask for an area, and the user will answer "I don't mind, any area is fine." Will hotel area stay
  empty?
reveal: >-
  No: it becomes "{value}", with probability {probability}. An empty slot, like hotel stars here, has not been
  discussed and may be worth a question. This one is settled, so the system should not ask again.
try:
  text: >-
    With ✎, shorten the answer to "I don't mind." Then rewrite the system's question to ask about stars. Which slot is
    waived?
  steps:
  - edit: {turn: 1, user: I don't mind.}
  - expect: value[hotel-area] is dontcare
  - edit: {turn: 1, system: "How many stars should the hotel have?"}
  - expect: value[hotel-stars] is dontcare
  - expect: value[hotel-area] is none
claims:
- before.value is none
- value is dontcare
- value[hotel-stars] is none
