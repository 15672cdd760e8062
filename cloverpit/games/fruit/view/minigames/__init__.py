"""The minigames' view. `fields/` and `round.py` run with no window."""
