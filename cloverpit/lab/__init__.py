"""Bots, simulation and training. They drive the same rules as the window, and never load it."""
