"""The colour of light that goes with each gem, and the cabinet's own colours."""

from cloverpit.core.gems.board import Gem
from cloverpit.graphics.palette import Colour

GEM_COLOURS: dict[Gem, Colour] = {
    Gem.RUBY: (1, 0.4, 0.45, 1),
    Gem.EMERALD: (0.35, 1, 0.58, 1),
    Gem.AMETHYST: (0.85, 0.55, 1, 1),
    Gem.SAPPHIRE: (0.4, 0.72, 1, 1),
    Gem.TOPAZ: (1, 0.8, 0.28, 1),
}
LILAC: Colour = (0.86, 0.78, 1, 1)
NIGHT: Colour = (0.05, 0.02, 0.1, 1)
