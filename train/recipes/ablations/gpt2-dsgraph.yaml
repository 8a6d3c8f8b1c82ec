base: gpt2-nograph.yaml
summary: L4P4K2-DSGraph from plain GPT-2, unguided, on last turns only.
model: {graph: ds}
