"""The Fruit Fair cabinet's screens."""
