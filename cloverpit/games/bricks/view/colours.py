"""The colours of the cabinet's bricks."""

from cloverpit.graphics.palette import Colour

RED: Colour = (0.9, 0.12, 0.1, 1)
YELLOW: Colour = (1, 0.82, 0.1, 1)
BLUE: Colour = (0.12, 0.42, 0.95, 1)
GREEN: Colour = (0.15, 0.75, 0.25, 1)
WHITE: Colour = (0.97, 0.97, 0.95, 1)
BRICK_COLOURS = (RED, YELLOW, BLUE, WHITE, GREEN)
PRINT: Colour = (0.08, 0.06, 0.05, 1)
