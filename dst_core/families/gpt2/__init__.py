"""Graph-enhanced GPT-2 (Lin et al. 2021)."""
