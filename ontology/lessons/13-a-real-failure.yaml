title: A real failure
tracker: sst
compare: relay
chat:
- user: I need a train from Cambridge on Friday.
- system: Where are you travelling to?
  user: I'm going to Oxford.
question_turn: 0
focus: train-destination
question: >-
  Next the user will say "I'm going to Oxford", a station that the schema does not list. What will SST make of it,
  and what will Relay?
reveal: >-
  SST says "{value}", with probability {probability}. It chooses among the listed stations, none and dontcare, so no
  wording could make it right, and its probability cannot warn of an answer that is not on the list. Relay can point at
  the user's words, and says "{compared.value}".
try:
  text: >-
    Now break Relay. Choose it under Tracker, and send "Make it three days earlier." It can point and copy, but can it
    count?
  steps:
  - tracker: relay
  - say: Make it three days earlier.
  - expect: value[train-day] is not tuesday
claims:
- listed[oxford] is no
- value is not oxford
- compared.value is oxford
