base: relay.yaml
summary: Relay whose encoder layers start from random weights. The word table and the descriptions' vectors stay.
model: {pretrained: false}
