"""Turn text as people type it into the form that the trackers were trained on.

A version is a list of steps in `ontology/spellings/VERSION.yaml`. A checkpoint records the version that it was trained
with, so a released version never changes. The steps only respell: filling slots is the model's work.
"""

from .places import Word, locate
from .steps import LATEST, VERSIONS, normalize

__all__ = ["LATEST", "VERSIONS", "Word", "locate", "normalize"]
