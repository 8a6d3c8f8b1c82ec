from dst_core.scoring import Scores, score

__all__ = ["Scores", "score"]
