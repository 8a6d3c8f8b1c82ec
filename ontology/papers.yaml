# Joint accuracy on the test set, as each paper reports it. `checkpoint` and `k` name the nearest shipped tracker.
# `ablation` names the row's short run among the `ablations/` recipes, and `against` the run that it is compared with.
rows:
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSGraph, joint: 54.86, recipe: gpt2-paper/l4p4k2-ds, checkpoint: gpt2-dsgraph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSVGraph, joint: 54.62, recipe: gpt2-paper/l4p4k2-dsv, checkpoint: gpt2-dsvgraph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: NoGraph, joint: 53.00, recipe: gpt2-paper/nograph, checkpoint: gpt2-nograph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: NoGraph-LastTurn, joint: 48.07, recipe: gpt2-paper/nograph-last,
  ablation: gpt2-nograph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L1P1K2-DSGraph-LastTurn, joint: 49.00, recipe: gpt2-paper/l1p1k2-ds-last}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L1P1K2-DSVGraph-LastTurn, joint: 49.25, recipe: gpt2-paper/l1p1k2-dsv-last}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L1P1K3-DSVGraph-LastTurn, joint: 49.93, recipe: gpt2-paper/l1p1k3-dsv-last}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSGraph-LastTurn, joint: 50.43, recipe: gpt2-paper/l4p4k2-ds-last,
  ablation: gpt2-dsgraph, against: gpt2-nograph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K2-DSVGraph-LastTurn, joint: 50.26, recipe: gpt2-paper/l4p4k2-dsv-last,
  ablation: gpt2-dsvgraph, against: gpt2-nograph}
- {paper: Lin et al. 2021, corpus: MultiWOZ 2.0, model: L4P4K3-DSVGraph-LastTurn, joint: 50.05, recipe: gpt2-paper/l4p4k3-dsv-last}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-1, joint: 52.55, recipe: sst-paper/sst-1, checkpoint: sst, k: 1}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-2, joint: 55.23, recipe: sst-paper/sst-2, checkpoint: sst,
  ablation: sst-2}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-3, joint: 54.22, recipe: sst-paper/sst-3}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-2 without its graph, joint: 52.84, recipe: sst-paper/sst-2-nograph,
  ablation: sst-2-nograph, against: sst-2}
- {paper: Chen et al. 2020, corpus: MultiWOZ 2.1, model: SST-2 without its interaction, joint: 53.85, recipe: sst-paper/sst-2-nointeraction,
  ablation: sst-2-nointeraction, against: sst-2}
