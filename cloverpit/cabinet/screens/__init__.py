"""The screens that every game has: play, help and results."""
