# Relay's ablations share steps, dialogues and seed. One dev check, at the end, so that none is picked among several.
base: ../relay.yaml
summary: Relay whole, from the published MiniLM, on MultiWOZ 2.1 and scripted turns.
model: {dropout: 0}
batch: 32
budget: {steps: 1000}
optimizer: {warmup: 50}
corpora: []
invented: 0
shortest_window: 0.7
loss: {dangling: 0}
dev: {checks: 1, dialogues: 100}
