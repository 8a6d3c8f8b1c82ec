"""Bring your own tracker: a family that gives states and no attention, from a function or a file of predictions."""

from .engine import function_tracker
from .sources import load_function, load_predictions

__all__ = ["function_tracker", "load_function", "load_predictions"]
