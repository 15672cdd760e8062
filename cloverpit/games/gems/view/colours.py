"""The colour of light that goes with each gem, and the cabinet's own colours."""

from cloverpit.core.gems.board import Gem
from cloverpit.core.gems.outlook import Outcome
from cloverpit.graphics.palette import Colour

GEM_COLOURS: dict[Gem, Colour] = {
    Gem.RUBY: (1, 0.4, 0.45, 1),
    Gem.EMERALD: (0.35, 1, 0.58, 1),
    Gem.AMETHYST: (0.85, 0.55, 1, 1),
    Gem.SAPPHIRE: (0.4, 0.72, 1, 1),
    Gem.TOPAZ: (1, 0.8, 0.28, 1),
}
LILAC: Colour = (0.86, 0.78, 1, 1)
# Of a shift that would match: it lights a pair of lamps, leaves the pairs alone, or darkens one.
PAIR_LIT: Colour = (0.3, 1, 0.5, 1)
PLAIN_MATCH: Colour = (1, 0.84, 0.25, 1)
PAIR_LOST: Colour = (1, 0.25, 0.25, 1)
AIM_LIGHT: Colour = (0.3, 0.95, 1, 1)
NIGHT: Colour = (0.05, 0.02, 0.1, 1)


def colour_of(outcome: Outcome) -> Colour:
    gain = outcome.pairs_gained
    return PAIR_LIT if gain > 0 else PAIR_LOST if gain < 0 else PLAIN_MATCH
