# The SST ablations share steps, batches and seed. One dev check, at the end, so that none is picked among several.
base: sst-paper/base.yaml
summary: SST-2 whole, unguided.
model: {steps: 3}
batch: 96
budget: {steps: 800}
optimizer: {warmup: 50}
augment: {trim: 0.6}
dev: {checks: 1, dialogues: 50}
