"""The Model view's actions."""
