"""Brick Heroes' screens."""
