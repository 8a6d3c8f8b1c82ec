base: gpt2.yaml
summary: NoGraph, on MultiWOZ 2.1 with labels that Relay repaired, and the project's chats.
model: {graph: none}
repairs: [relay-k1.jsonl, relay-k3.jsonl]
