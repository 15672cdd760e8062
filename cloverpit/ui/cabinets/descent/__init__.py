"""Descent's screens."""
