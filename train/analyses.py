from dst_core.scoring import analyse, compare

__all__ = ["analyse", "compare"]
