"""Clover Pit: a play-money 3D slot arcade."""

__version__ = "0.1.0"
