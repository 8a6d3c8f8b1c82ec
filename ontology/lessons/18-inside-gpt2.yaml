title: Inside GPT-2
tracker: gpt2-dsgraph
chat:
- user: I need a train to Cambridge on Monday.
- system: There are several. Anything else?
  user: Yes, book a hotel for the same day.
focus: hotel-book day
tab: model
stage: history
question: >-
  We will follow hotel book day through the graph-enhanced GPT-2. By how many paths can "monday" reach the place where
  the value is written?
reveal: >-
  By two, and the first needs no graph. GPT-2 is given the whole chat as one text, and the word is there in plain sight.
claims:
- before.value[train-day] is monday
then:
- stage: prompts
  reveal: >-
    The second path starts here. A prompt for each slot follows the history, and GPT-2's output at that prompt becomes
    the slot's node in the graph.
- stage: graph
  reveal: >-
    The graph attention network mixes the nodes. In its last layer, the guided head gives {arrow[train-day]} to train
    day. What comes out is one feature for each slot.
  claims:
  - strongest is train-day
  - guided is yes
- stage: passes
  reveal: >-
    GPT-2 now writes the whole state, slot after slot. To save time it checks a draft in one pass and repairs it, which
    gives what writing token by token would.
- stage: head
  reveal: >-
    Here the two paths meet: the graph's feature joins GPT-2's own output, and a softmax chooses the value's tokens.
- stage: value
  reveal: The value's probability is the product of its tokens', which makes {probability} for {value}.
  claims:
  - value is monday
try:
  text: Click the GAT stage, and press "Graph off". Is the first path enough?
  steps:
  - stage: graph
  - press: Graph off
  - expect: after.value is monday
