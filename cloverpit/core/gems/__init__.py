"""Gem Roll: a board of gems, rectangles that match, and lamps that keep colours out."""
