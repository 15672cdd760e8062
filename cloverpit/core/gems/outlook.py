"""What the player can know before a move. The cabinet shows this, and the bots choose from it."""

from typing import NamedTuple

from cloverpit.core.gems.board import GEMS, SHIFTS, Arrow, Gem
from cloverpit.core.gems.lamps import Lamps, locked
from cloverpit.core.gems.matching import Match, outcomes
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.specials import after_roll
from cloverpit.core.gems.state import GemsState
from cloverpit.core.gems.step import Step, Terms, with_bonus, work_out_step

BIG_WIN_OUT = len(GEMS) - 1  # colours


class Outcome(NamedTuple):
    """A shift that would match, as far as the first new gems."""

    shift: int
    matches: list[Match]
    step: Step
    pairs_lit: tuple[Gem, ...]
    pairs_lost: tuple[Gem, ...]

    @property
    def pairs_gained(self) -> int:
        return len(self.pairs_lit) - len(self.pairs_lost)


def matching_shifts(
    rules: GemsRules, state: GemsState, arrow: Arrow, exact: bool = False
) -> list[Outcome]:
    found = []
    for shift, matches in zip(SHIFTS, outcomes(state.board, arrow), strict=True):
        if matches:
            specials = after_roll(state.specials, arrow, shift)
            step = work_out_step(
                rules, matches, specials, state.lamps, Terms(1, state.bonus, exact)
            )
            before, after = locked(state.lamps), locked(step.lamps)
            lit = tuple(gem for gem in after if gem not in before)
            lost = tuple(gem for gem in before if gem not in after)
            found.append(Outcome(shift, matches, step, lit, lost))
    return found


def turn_worth(rules: GemsRules, colours_out: int, bonus: int = 0) -> int | None:
    """A turn's mean score, or None if the rules give no forecast."""
    if colours_out == BIG_WIN_OUT:
        return with_bonus(rules.scoring.big_win, bonus)
    forecast = rules.forecast
    return with_bonus(forecast[colours_out] * rules.scoring.gem, bonus) if forecast else None


def is_big_win(lamps: Lamps) -> bool:
    """Whether a pull with these lamps would be."""
    return len(locked(lamps)) == BIG_WIN_OUT
