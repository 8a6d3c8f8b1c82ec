"""Training for SST."""
