"""Classic's bots, under the name that every game gives its own."""

from cloverpit.lab.bots import make_bot

__all__ = ["make_bot"]
