"""Turns a lit cabinet into the full and the reduced model that the game draws."""
