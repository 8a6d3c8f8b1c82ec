"""What the networks share: edges, hardware and pretrained weights."""
