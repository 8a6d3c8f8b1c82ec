base: gpt2.yaml
summary: Graph-enhanced GPT-2 for a small schema, warm-started from the shipped one. It can give unlisted values.
start: gpt2-dsgraph
batch: 2
budget: {minutes: 20}
optimizer: {rate: 5e-4, graph_rate: 2.5e-4, token_rate: 1.5e-3, warmup: 20}
corpora: []
