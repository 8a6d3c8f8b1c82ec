base: gpt2-nograph.yaml
summary: L4P4K2-DSVGraph from plain GPT-2, unguided, on last turns only.
model: {graph: dsv}
