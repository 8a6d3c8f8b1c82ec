base: sst-continued.yaml
summary: SST continued at a lower rate, with more idioms and more conversations with the responder.
seed: 4
budget: {steps: 2400}
optimizer: {rate: 7e-4, hold: 0.1}
augment: {chats: 0.45, conversations: 0.3}
dev: {checks: 2, dialogues: 100, held_out: 200}
