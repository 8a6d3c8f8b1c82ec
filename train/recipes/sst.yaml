summary: SST for k = 1 and 2 with guided gates, on MultiWOZ 2.1 and the project's chats.
model: {family: sst, dropout: 0.1}
batch: 256
budget: {steps: 8000}
optimizer: {name: muon, rate: 2e-3, betas: [0.9, 0.98], decay: 0.1, warmup: 100, hold: 0.3}
augment: {swap: 0.6, roughen: 0.2, trim: 0.6, scripted: 0.3, chats: 0.35, conversations: 0.1}
corpora:
  - {data: chats/multiwoz, share: 0.35, augment: {swap: 0.6, roughen: 0.2}}
loss: {guide: 0.03}
dev: {checks: 3}
