base: gpt2-trunk.yaml
summary: The trunk that the three GPT-2 checkpoints share, continued for longer with every kind of scripted turn.
seed: 5
budget: {minutes: 105}
optimizer: {rate: 3e-4, graph_rate: 1.5e-4, token_rate: 8e-4, warmup: 25, hold: 0.2, floor: 0.05}
augment: {swap: 0.4, roughen: 0.15, scripted: 0.25, chats: 0.45, conversations: 0.15, restate: 0.08}
loss: {guide: 0.1}
refit: {turns: 0}
dev: {checks: 3, dialogues: 60, held_out: 0}
