"""The Fruit Fair cabinet."""
