base: sst-2.yaml
summary: SST-2 without its interaction, unguided.
model: {interaction: false}
