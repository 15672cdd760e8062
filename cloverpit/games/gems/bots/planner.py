"""The `planner` bot: it weighs each shift's pay against what it does to the lamps."""

from functools import lru_cache

from cloverpit.core.gems import lamps
from cloverpit.core.gems.board import GEMS, Arrow, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import Match, outcomes
from cloverpit.games.gems.bots.strategies import Observation

# Worth is counted in three-gem matches, so that it follows a mod's pays.
# By colours locked: the worth of a pull.
_LOCKED_WORTH = (0, 30, 90, 250)
_HALF_LIT_SHARE = 4  # a single lit lamp is worth 1/4 of the next lock, shared among the colours
# By colours out: the percentage of matches whose refill matches again, and what that adds.
_REPEAT_PERCENT = (25, 40, 60, 95)
_REPEAT_WORTH = (2, 3, 6, 40)


def plan(seen: Observation) -> Arrow | None:
    """The best roll, unless every roll would cost more in lamps than it pays."""
    gains = {arrow: _gain(seen, arrow) for arrow in seen.arrows}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] >= 0 or not seen.can_pull else None


def _gain(seen: Observation, arrow: Arrow) -> int:
    """Summed over the four shifts, in hundredths of a point."""
    return sum(_gain_from(seen, found) for found in outcomes(seen.board, arrow) if found)


def _gain_from(seen: Observation, matches: list[Match]) -> int:
    unit, big_win = seen.scoring.pay(3), seen.scoring.big_win
    lit = seen.lamps
    for match in matches:
        lit = _after(lit, match.gem)
    repeat, in_play = _REPEAT_PERCENT[len(seen.out)], [gem for gem in GEMS if gem not in seen.out]
    after_repeat = sum(_worth(_after(lit, gem), unit, big_win) for gem in in_play) // len(in_play)
    pay = sum(seen.scoring.pay(match.size) for match in matches)
    return (
        100 * (pay - _worth(seen.lamps, unit, big_win))
        + (100 - repeat) * _worth(lit, unit, big_win)
        + repeat * (after_repeat + unit * _REPEAT_WORTH[len(seen.out)])
    )


def _after(lit: Lamps, gem: Gem) -> Lamps:
    lit = lamps.after_match(lit, gem)
    return lamps.ALL_DARK if lit == lamps.ALL_LIT else lit


@lru_cache(maxsize=1024)
def _worth(lit: Lamps, unit: int, big_win: int) -> int:
    """What a pull with these lamps is worth, compared with a pull with none lit."""
    by_locked = [*(unit * worth for worth in _LOCKED_WORTH), big_win, big_win]
    locked = lit.count(lamps.PAIR)
    step = by_locked[locked + 1] - by_locked[locked]
    return by_locked[locked] + lit.count(1) * step // (_HALF_LIT_SHARE * (len(GEMS) - locked))
