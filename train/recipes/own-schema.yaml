summary: Relay tuned to one schema, from the shipped one.
model: {family: relay}
start: relay
batch: 16
budget: {minutes: 3}
optimizer: {rate: 1.5e-4, encoder_rate: 3e-5, betas: [0.9, 0.98], warmup: 15, hold: 0.2}
augment: {swap: 0.5, roughen: 0.1, scripted: 0.5, chats: 1.5, conversations: 0.15}
corpora:  # so that it does not forget how people write
  - {data: chats/schemas, share: 0.55, prompt: true, dev: false}
shortest_window: 0.8
loss: {dangling: 0.3}
dev: {checks: 1}
