"""Training for graph-enhanced GPT-2."""
