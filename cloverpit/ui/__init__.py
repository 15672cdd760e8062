"""The interface: a small widget layer with one focus, and the screens made from it."""
