base: gpt2-branch.yaml
summary: A branch with DSVGraph and its guided head.
model: {graph: dsv}
refit: {turns: 400, steps: 500, batch: 8}
