"""The `planner` bot: it weighs each shift's pay against what it does to the lamps."""

from functools import lru_cache

from cloverpit.core.gems import lamps
from cloverpit.core.gems.board import GEMS, Arrow, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import Match, outcomes
from cloverpit.games.gems.bots.rollers import Sight

# Worths are in three-gem matches, so that they follow a change of pay. By colours locked:
_LOCKED_WORTH = (0, 30, 90, 250)
_HALF_LIT_SHARE = 4  # a single lamp is worth this fraction of the step to the next lock
# By colours out: the percentage of matches whose refill matches again, and what that adds.
_REPEAT_PERCENT = (25, 40, 60, 95)
_REPEAT_WORTH = (2, 3, 6, 40)


def plan(sight: Sight) -> Arrow | None:
    """The best roll, unless every roll would cost more in lamps than it pays."""
    gain, arrow = max(((_gain(sight, its), its) for its in sight.arrows), key=lambda its: its[0])
    return arrow if gain >= 0 or not sight.can_pull else None


def _gain(sight: Sight, arrow: Arrow) -> int:
    """Summed over the four shifts, in hundredths of a point."""
    return sum(_gain_from(sight, found) for found in outcomes(sight.board, arrow) if found)


def _gain_from(sight: Sight, matches: list[Match]) -> int:
    unit, big_win = sight.scoring.pay(3), sight.scoring.big_win
    lit = sight.lamps
    for match in matches:
        lit = _after(lit, match.gem)
    repeat, in_play = _REPEAT_PERCENT[len(sight.out)], [its for its in GEMS if its not in sight.out]
    stirred = sum(_worth(_after(lit, gem), unit, big_win) for gem in in_play) // len(in_play)
    pay = sum(sight.scoring.pay(match.size) for match in matches)
    return (
        100 * (pay - _worth(sight.lamps, unit, big_win))
        + (100 - repeat) * _worth(lit, unit, big_win)
        + repeat * (stirred + unit * _REPEAT_WORTH[len(sight.out)])
    )


def _after(lit: Lamps, gem: Gem) -> Lamps:
    lit = lamps.after_match(lit, gem)
    return lamps.ALL_DARK if lit == lamps.ALL_LIT else lit


@lru_cache(maxsize=1024)
def _worth(lit: Lamps, unit: int, big_win: int) -> int:
    """What a pull with these lamps is worth, beyond one with none lit."""
    ladder = [*(unit * worth for worth in _LOCKED_WORTH), big_win, big_win]
    locked = lit.count(lamps.PAIR)
    step = ladder[locked + 1] - ladder[locked]
    return ladder[locked] + lit.count(1) * step // (_HALF_LIT_SHARE * (len(GEMS) - locked))
