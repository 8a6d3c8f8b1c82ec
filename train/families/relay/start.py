"""Relay's warm start. No weight belongs to a slot, so all of them fit any schema."""

from .. import Rules


class RelayRules(Rules):
    must_match = ("backbone", "revision", "width", "layers")


RULES = RelayRules()
