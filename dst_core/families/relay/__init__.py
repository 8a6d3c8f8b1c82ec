"""Relay, the project's own design: each slot picks the route by which it gets its value."""
