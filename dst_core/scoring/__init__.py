"""Score predicted states against gold ones, and say where and why they differ."""

from .analyses import analyse, compare
from .differences import differences
from .mistakes import Mistake, mistakes, mistakes_csv
from .scores import Scores, score
from .services import by_service

__all__ = ["Mistake", "Scores", "analyse", "by_service", "compare", "differences", "mistakes", "mistakes_csv", "score"]
