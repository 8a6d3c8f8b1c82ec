"""What the networks share: edges, hardware, memory and pretrained weights."""
