"""Fruit Fair: a three-pin slot with skill stops, whose pairs open minigames."""
