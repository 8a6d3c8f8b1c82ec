"""One folder for each family's training."""
