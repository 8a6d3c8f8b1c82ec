"""SST (Chen et al. 2020)."""
