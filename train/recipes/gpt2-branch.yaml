# What the three shipped GPT-2 checkpoints share: equal steps, data and seed. Give --start the trunk's `last` folder.
base: gpt2-settle.yaml
summary: A branch from the trunk.
seed: 3
budget: {steps: 8}
optimizer: {rate: 2e-5, graph_rate: 1e-4, token_rate: 4e-5, warmup: 2, hold: 0, floor: 0}
dev: {checks: 1, dialogues: 5}
