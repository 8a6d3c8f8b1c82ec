"""Training for Relay."""
