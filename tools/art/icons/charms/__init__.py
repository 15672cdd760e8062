"""Descent's icons: one module for each family of charms. A model is named after its id."""
