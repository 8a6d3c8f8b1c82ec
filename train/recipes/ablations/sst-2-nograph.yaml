base: sst-2.yaml
summary: SST-2 without its graph, unguided.
model: {graph: false}
