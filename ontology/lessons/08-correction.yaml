title: A correction
tracker: sst
chat:
- user: I need a train to Ely on Tuesday.
- system: When would you like to leave?
  user: Sorry, I meant Thursday, not Tuesday.
question_turn: 0
focus: train-day
question: >-
  Next the user will say "Sorry, I meant Thursday, not Tuesday." This tracker, SST, mixes each slot from three gates:
  new, keep and copy. Which will be largest for train day, and which for train destination?
reveal: >-
  For the day it is new, at {gate[new]} in the bar under the graph. The day goes from {before.value} to {value}.
claims:
- before.value is tuesday
- value is thursday
- largest_gate is new
then:
- focus: train-destination
  reveal: >-
    For the destination it is keep, at {gate[keep]}, and the slot stays {value}. The gates read this clearly because
    training guided them toward the operation that the labels imply. The paper's gates have no such guide.
  claims:
  - value is ely
  - largest_gate is keep
  - guided_gates is yes
try:
  text: Take the day back altogether, with "Forget the day." MultiWOZ's users hardly ever do that. Can the tracker?
  steps:
  - say: Forget the day.
  - expect: value[train-destination] is ely
