"""Clover Pit: a play-money 3D slot arcade."""

__version__ = "1.0.0"
