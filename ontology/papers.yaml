# Joint accuracy on the test set, as each paper reports it. `beside` labels the shipped tracker that it is shown with,
# and `ablation` names its short run among the `ablations/` recipes. STAR is on BERT-base, and is not built here.
rows:
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSGraph, joint: 54.86, recipe: gpt2-paper/l4p4k2-ds, beside: gpt2-dsgraph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSVGraph, joint: 54.62, recipe: gpt2-paper/l4p4k2-dsv, beside: gpt2-dsvgraph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: NoGraph, joint: 53.00, recipe: gpt2-paper/nograph, beside: gpt2-nograph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: NoGraph-LastTurn, joint: 48.07, recipe: gpt2-paper/nograph-last,
  ablation: gpt2-nograph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L1P1K2-DSGraph-LastTurn, joint: 49.00, recipe: gpt2-paper/l1p1k2-ds-last}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L1P1K2-DSVGraph-LastTurn, joint: 49.25, recipe: gpt2-paper/l1p1k2-dsv-last}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L1P1K3-DSVGraph-LastTurn, joint: 49.93, recipe: gpt2-paper/l1p1k3-dsv-last}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSGraph-LastTurn, joint: 50.43, recipe: gpt2-paper/l4p4k2-ds-last,
  ablation: gpt2-dsgraph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSVGraph-LastTurn, joint: 50.26, recipe: gpt2-paper/l4p4k2-dsv-last,
  ablation: gpt2-dsvgraph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K3-DSVGraph-LastTurn, joint: 50.05, recipe: gpt2-paper/l4p4k3-dsv-last}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-1, joint: 52.55, recipe: sst-paper/sst-1, beside: "sst, k = 1"}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-2, joint: 55.23, recipe: sst-paper/sst-2, beside: "sst, k = 2",
  ablation: sst-2}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-3, joint: 54.22, recipe: sst-paper/sst-3}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-2 without its graph, joint: 52.84, recipe: sst-paper/sst-2-nograph,
  ablation: sst-2-nograph}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-2 without its interaction, joint: 53.85, recipe: sst-paper/sst-2-nointeraction,
  ablation: sst-2-nointeraction}
- {paper: Ye et al. 2021, corpus: MultiWOZ 2.1, model: STAR, joint: 56.36, beside: "relay, k = 1"}
- {paper: Ye et al. 2022, corpus: MultiWOZ 2.4, model: STAR, joint: 73.62, beside: "relay, k = 1"}

# The `ablations/` recipes. Each is compared with the run that it differs from in one part, which comes before it.
ablations:
- {run: relay, model: Relay}
- {run: relay-noedges, model: Relay without edges, against: relay}
- {run: relay-nopretraining, model: Relay without pretraining, against: relay}
- {run: gpt2-nograph, model: NoGraph-LastTurn}
- {run: gpt2-dsgraph, model: L4P4K2-DSGraph-LastTurn, against: gpt2-nograph}
- {run: gpt2-dsvgraph, model: L4P4K2-DSVGraph-LastTurn, against: gpt2-nograph}
- {run: sst-2, model: SST-2}
- {run: sst-2-nograph, model: SST-2 without its graph, against: sst-2}
- {run: sst-2-nointeraction, model: SST-2 without its interaction, against: sst-2}

# The slots whose values are set against each other, as in Figure 5 of Lin et al. 2021.
value_pairs:
  first: [restaurant-pricerange, restaurant-area]
  second: [hotel-pricerange, hotel-area]

# Digests of the labels of the splits that the published figures are of. No other dialogues go by these names.
splits:
  MultiWOZ 2.1 train: "19bca1e06b097a01"
  MultiWOZ 2.1 dev: "2a457a5d3cfa00cf"
  MultiWOZ 2.1 test: "434a55951ec5eb1e"
  MultiWOZ 2.4 test: "60a37a031ae48cbd"
  SGD test (2,921 of its dialogues): "b6f6607d32c785de"
