# Each figure and table of the two papers, with its counterpart on the page (`here`) or the reason that it has none.
# `baselines` are other people's systems, with the joint accuracy that the paper's Table 1 prints for them.
papers:
- name: Lin et al. 2021
  title: Knowledge-Aware Graph-Enhanced GPT-2 for Dialogue State Tracking
  checkpoint: gpt2-dsgraph
  entries:
  - number: Figure 1
    shows: How features reach a node, hop by hop.
    here: The weights by which each node reaches the slot in focus, in this turn.
    opens: {tab: model, tracker: gpt2-dsgraph, stage: graph, anchor: reach}
  - number: Figure 2
    shows: The model, from slot prompts through the graph to the generated state.
    here: GPT-2's stages, with this turn's tokens and numbers. For the graph with value nodes, choose gpt2-dsvgraph.
    opens: {tab: model, tracker: gpt2-dsgraph, stage: prompts}
  - number: Figure 3
    shows: Each slot's gain over the model with no graph.
    here: The same for the shipped checkpoints. The paper's models here were trained on last turns alone, and these were not.
    opens: {tab: results, anchor: slots}
  - number: Figure 4
    shows: Accuracy as a dialogue goes on.
    here: The same for the shipped checkpoints.
    opens: {tab: results, anchor: progress}
  - number: Figure 5
    shows: Pairs of restaurant and hotel values, with their Jaccard scores.
    here: Every pair of their price ranges and areas, from the gold labels.
    opens: {tab: results, anchor: pairs}
  - number: Figure 6
    shows: The graph's gain on a pair of values, by the pair's Jaccard score.
    here: The same for the shipped checkpoints.
    opens: {tab: results, anchor: jaccard}
  - number: Table 1
    shows: Accuracy against other systems, (a) with every turn's label and (b) with only the last.
    here: The shipped checkpoints' accuracy. The recipes in ablations/ are short runs for three rows of (b).
    opens: {tab: results, anchor: Joint accuracy}
    table: baselines
  - number: Table 2
    shows: The authors' own run of DSTQA.
    why_none: DSTQA is another system, which this project does not hold. Its figure is under Table 1.
  - number: Table 3
    shows: The authors' own run of SimpleTOD, on MultiWOZ 2.0.
    why_none: SimpleTOD is another system, which this project does not hold. Its figure is under Table 1.
  - number: Table 4
    shows: Runs of SimpleTOD on MultiWOZ 2.1, beside the figure in its own paper.
    why_none: It is about reproducing SimpleTOD, and holds no result of this paper's model.
  baselines:
    TRADE: {MultiWOZ 2.0: 48.62}
    DSTQA, rerun by the authors: {MultiWOZ 2.0: 52.24}
    SimpleTOD, rerun by the authors: {MultiWOZ 2.0: 51.37}
    SUMBT+LaRL: {MultiWOZ 2.0: 51.52}
    DST-Picklist: {MultiWOZ 2.0: 54.39}

- name: Chen et al. 2020
  title: Schema-Guided Multi-Domain Dialogue State Tracking with Graph Attention Neural Networks
  checkpoint: sst
  entries:
  - number: Figure 1
    shows: A dialogue over several domains, whose state keeps earlier values and follows changes.
    here: An example chat that makes the same point.
    opens: {tab: graph, tracker: sst, example: day-out}
  - number: Figure 2
    shows: The model, with GAMT to read the words and RGAT to update the state.
    here: SST's stages, with this turn's words and numbers.
    opens: {tab: model, tracker: sst, stage: gamt}
  - number: Figure 3a
    shows: The schema as a graph of tokens.
    here: The whole token graph, with the slot in focus marked.
    opens: {tab: model, tracker: sst, stage: gamt, anchor: token_graph}
  - number: Figure 3b
    shows: The schema as a graph of slots.
    here: The slot graph as a matrix, which is blank where two slots have no edge.
    opens: {tab: matrix, tracker: sst}
  - number: Figure 4
    shows: Accuracy with one to six steps of RGAT.
    why_none: It takes six trained models, and none was trained here. Their recipes are sst-paper/sst-2-steps-1 to 6.
  - number: Table 1
    shows: Joint accuracy against other systems.
    here: The shipped checkpoints' accuracy.
    opens: {tab: results, anchor: Joint accuracy}
    table: baselines
  - number: Table 2
    shows: SST without its graph, and without GAMT's interaction.
    here: The same ablations, in far shorter runs.
    opens: {tab: results, anchor: Clean ablations, ablation: sst-2}
  - number: Table 3
    shows: A day that is referred to and not named, tracked with the graph and without it.
    here: An example chat of that kind. Graph off probes one model, where the paper trains a second.
    opens: {tab: graph, tracker: sst, example: day-referred-to, focus: hotel-book day}
  - number: Table 4
    shows: Each slot's accuracy, beside TRADE's.
    here: The same for the shipped SST. TRADE was not run.
    table: slots
  baselines:
    MDBT: {MultiWOZ 2.0: 15.57}
    GLAD: {MultiWOZ 2.0: 35.57}
    GCE: {MultiWOZ 2.0: 36.27}
    HJST: {MultiWOZ 2.0: 38.4, MultiWOZ 2.1: 35.55}
    FJST: {MultiWOZ 2.0: 40.2, MultiWOZ 2.1: 38.0}
    SUMBT: {MultiWOZ 2.0: 46.65}
    Neural Reading DST: {MultiWOZ 2.0: 39.41, MultiWOZ 2.1: 36.40}
    HyST: {MultiWOZ 2.0: 42.33, MultiWOZ 2.1: 38.1}
    TRADE: {MultiWOZ 2.0: 48.6, MultiWOZ 2.1: 45.6}
