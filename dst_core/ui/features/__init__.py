"""The page's actions and queries, a module for each feature. Importing one enters them in `handlers`."""

from . import (
    chatting,
    experiment,
    exports,
    figures,
    lessons,
    links,
    marking,
    model,
    opening,
    probing,
    schemas,
    trackers,
    uploads,
    viewing,
)

__all__ = [
    "chatting",
    "experiment",
    "exports",
    "figures",
    "lessons",
    "links",
    "marking",
    "model",
    "opening",
    "probing",
    "schemas",
    "trackers",
    "uploads",
    "viewing",
]
