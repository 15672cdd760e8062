"""Brick Heroes: three timed stops, then nudges, to put one figure back together."""
