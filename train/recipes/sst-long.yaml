# Trained without dropout, SST scores well above dev on its own training dialogues.
base: sst-continued.yaml
summary: SST continued with dropout, more weight decay and more swapped values.
seed: 7
model: {dropout: 0.1}
budget: {minutes: 95}
optimizer: {rate: 1.3e-3, decay: 0.1, hold: 0.2}
augment: {swap: 0.65}
dev: {checks: 4, dialogues: 400}
