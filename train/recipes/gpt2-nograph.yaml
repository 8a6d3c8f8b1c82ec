base: gpt2-branch.yaml
summary: A branch with no graph.
model: {graph: none}
refit: {turns: 150}
