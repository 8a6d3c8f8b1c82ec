title: Inside SST
tracker: sst
chat:
- user: I need a train to Cambridge on Monday.
- system: There are several. Anything else?
  user: Yes, book a hotel for the same day.
focus: hotel-book day
tab: model
stage: window
question: >-
  We will follow hotel book day through SST, which has two graph networks, GAMT and RGAT. Which of them brings "monday"
  to the slot?
reveal: SST reads only this turn's words, and they name no day. Whatever is older must come through the state.
claims:
- says[monday] is no
then:
- stage: gamt
  reveal: >-
    GAMT matches the tokens of the slots' names with the words. It can tell the slot that its day is being spoken of,
    but not which day that is.
- stage: start
  reveal: >-
    Each slot starts as the embedding of its previous value. Train day starts as {before.value[train-day]}, and an edge
    joins it to hotel book day, since they list the same values.
  claims:
  - before.value[train-day] is monday
  - link[train-day] is edge
  - overlap[train-day] is same
- stage: rgat
  reveal: RGAT brings it. Over several steps the slot gathers its neighbours' vectors, and takes most from train day.
  claims:
  - strongest is train-day
  - effect[train-day] < -0.3
- stage: gates
  reveal: >-
    Three gates decide how much of that gets in. The slot's last vector is {gate[copy]} copied, {gate[new]} new and
    {gate[keep]} kept.
- stage: value
  reveal: >-
    That vector is matched with each value that the slot lists, and {value} wins with {probability}. No other kind of
    answer is possible.
  claims:
  - value is monday
try:
  text: Click the RGAT stage, and press "Cut this". Then step on to the value.
  steps:
  - stage: rgat
  - cut: train-day
  - stage: value
  - expect: after.value is not monday
