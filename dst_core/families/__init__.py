"""One folder for each family of trackers."""
