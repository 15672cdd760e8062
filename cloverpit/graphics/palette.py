"""The game's colours, as sRGB with alpha."""

from typing import TypeAlias

Colour: TypeAlias = tuple[float, float, float, float]

WHITE: Colour = (1, 1, 1, 1)
BLACK: Colour = (0, 0, 0, 1)
INK: Colour = (0.03, 0.045, 0.04, 1)
BAIZE: Colour = (0.045, 0.125, 0.1, 1)
ENAMEL: Colour = (0.08, 0.23, 0.175, 1)
BRASS: Colour = (0.8, 0.62, 0.3, 1)
GOLD: Colour = (1, 0.82, 0.38, 1)
AMBER: Colour = (1, 0.66, 0.22, 1)
IVORY: Colour = (0.98, 0.94, 0.84, 1)
SAGE: Colour = (0.7, 0.78, 0.69, 1)
MINT: Colour = (0.52, 0.95, 0.64, 1)
CORAL: Colour = (1, 0.62, 0.54, 1)


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], alpha
