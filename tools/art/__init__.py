"""Builds every model and texture from scripts. See docs/assets.md."""
