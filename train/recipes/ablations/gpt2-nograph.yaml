# The GPT-2 ablations share steps, batches and seed. They see 2,560 of MultiWOZ 2.1's training dialogues.
base: gpt2-paper/nograph-last.yaml
summary: NoGraph from plain GPT-2, unguided, on last turns only.
batch: 8
budget: {steps: 320}
optimizer: {rate: 1e-3, graph_rate: 5e-4, token_rate: 2e-3, warmup: 40}
dev: {checks: 1, dialogues: 50}
