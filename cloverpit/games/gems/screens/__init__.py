"""Gem Roll's screens."""
