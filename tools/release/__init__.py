"""Builds the archives that need no Python. docs/releasing.md has the commands."""
