# Scripted users accept every venue by name and often waive a slot, so `gpt2-long` ends up filling slots that MultiWOZ's
# labels leave empty. Give --start its `last` folder.
base: gpt2-long.yaml
summary: The trunk, settled on corpus dialogues with few scripted turns.
seed: 6
budget: {minutes: 9}
optimizer: {rate: 1.2e-4, graph_rate: 1e-4, token_rate: 3e-4, warmup: 8, hold: 0.1, floor: 0}
augment: {swap: 0.2, roughen: 0.05, scripted: 0, chats: 0.08, conversations: 0, restate: 0.03}
dev: {checks: 1}
