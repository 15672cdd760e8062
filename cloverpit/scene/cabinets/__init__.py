"""One view for each cabinet."""
