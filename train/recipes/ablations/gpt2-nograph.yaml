# The GPT-2 ablations share steps, batches and seed: one pass over MultiWOZ 2.1's training dialogues.
base: gpt2-paper/nograph-last.yaml
summary: NoGraph from plain GPT-2, unguided, on last turns only.
budget: {steps: 3952}
dev: {checks: 1, dialogues: 50}
