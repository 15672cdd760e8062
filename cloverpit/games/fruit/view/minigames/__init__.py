"""The minigames in the cabinet's theatre. `fields/` and `round.py` run with no window."""
