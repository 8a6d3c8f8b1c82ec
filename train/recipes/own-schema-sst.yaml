base: sst.yaml
summary: SST for a small schema, warm-started from the shipped one.
start: sst
model: {dropout: 0}
batch: 32
budget: {minutes: 8}
optimizer: {rate: 1.5e-3, decay: 0.05, warmup: 30, hold: 0.2}
augment: {scripted: 1, chats: 3, conversations: 0.7}
corpora: []
