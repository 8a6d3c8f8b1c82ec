# SGD is looked for beside --data, as a folder `sgd` with its schema.yaml.
summary: Relay on MultiWOZ 2.1, SGD, the project's chats and invented schemas.
model: {family: relay, dropout: 0.1}
batch: 256
budget: {steps: 4000}
optimizer: {name: muon, rate: 1e-3, encoder_rate: 2e-4, betas: [0.9, 0.98], decay: 0.05, warmup: 150, hold: 0.3}
augment: {swap: 0.55, invent: true, roughen: 0.2, trim: 0.65, scripted: 0.5, chats: 0.45, conversations: 0.1}
corpora:
  - {data: chats/multiwoz, share: 0.29, prompt: true, augment: {swap: 0.7, roughen: 0.2, scripted: 0.1}}
  - {data: chats/schemas, share: 0.17, prompt: true, augment: {swap: 0.6, roughen: 0.15, chats: 0.08}}
  - {data: sgd, share: 0.15, dev: false, augment: {trim: 0.65}}
invented: 0.08
shortest_window: 0.5
loss: {dangling: 0.4}
dev: {checks: 4}
