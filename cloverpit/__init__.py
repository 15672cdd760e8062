"""Clover Pit: a play-money 3D slot arcade."""

import logging

__version__ = "2.0.0"

# Else Python prints warnings to the terminal wherever no log has been set up.
logging.getLogger(__name__).addHandler(logging.NullHandler())
