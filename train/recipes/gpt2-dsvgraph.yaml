base: gpt2.yaml
summary: L4P4K2-DSVGraph with its guided head, on MultiWOZ 2.1 with labels that Relay repaired, and the project's chats.
model: {graph: dsv}
repairs: [relay-k1.jsonl, relay-k3.jsonl]
