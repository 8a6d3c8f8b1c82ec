# The GPT-2 ablations share steps, batches and seed. They see 2,000 training dialogues, about a quarter of MultiWOZ 2.1.
base: gpt2-paper/nograph-last.yaml
summary: NoGraph from plain GPT-2, unguided, on last turns only.
budget: {steps: 1000}
dev: {checks: 1, dialogues: 50}
