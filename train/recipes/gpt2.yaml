summary: Graph-enhanced GPT-2 (L4P4K2, DSGraph) with the guided head.
model: {family: gpt2}
batch: 32
budget: {steps: 2000}
optimizer: {rate: 1e-3, graph_rate: 5e-4, token_rate: 2e-3, warmup: 40}
augment: {swap: 0.5, invent: true, roughen: 0.2, scripted: 0.4, chats: 0.6, conversations: 0.15, restate: 0.12,
  trim: 0.7, labelled: 0.5}
corpora:
  - {data: chats/multiwoz, share: 0.45, augment: {swap: 0.7, roughen: 0.2, scripted: 0.1, restate: 0.1}}
loss: {hint: 0.3, guide: 0.1}
dev: {checks: 2, dialogues: 300}
