base: relay.yaml
summary: Relay without edges. Earlier turns keep the values that the state holds.
model: {edges: false}
