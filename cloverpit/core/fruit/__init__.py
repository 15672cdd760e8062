"""Fruit Fair: a three-reel slot with skill stops, whose pairs open minigames."""
