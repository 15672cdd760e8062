"""The Brick Heroes cabinet."""
