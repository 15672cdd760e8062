"""The whole state of a run. A save holds this, so its field names must not change."""

from dataclasses import dataclass, field

from cloverpit.core.gems.board import (
    ARROWS,
    EVERY_CELL,
    GEMS,
    OPENING_BOARD,
    SIDE,
    Arrow,
    Board,
    Gem,
)
from cloverpit.core.gems.counters import Counters
from cloverpit.core.gems.lamps import ALL_DARK, ALL_LIT, PAIR, Lamps, locked
from cloverpit.core.gems.matching import find_matches
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.specials import Specials
from cloverpit.core.stored import expect, expect_counts


@dataclass(slots=True)
class GemsState:
    seed: str
    money: int  # credits
    score: int = 0
    targets_passed: int = 0
    board: Board = OPENING_BOARD
    lamps: Lamps = ALL_DARK
    spins_played: int = 0
    is_over: bool = False
    best_pay: int = 0  # of one turn
    feats: Counters = field(default_factory=Counters)
    exact_shifts: int = 0  # held
    # The turn in play, which lasts from one pull to the next.
    out: tuple[Gem, ...] = ()  # the colours kept out
    arrows: tuple[Arrow, ...] = ()  # not used yet
    refills: int = 0  # the place in this turn's random stream
    turn_pay: int = 0
    bonus: int = 0  # percent added to every pay, for the rolls that the last turn left
    shifts_earned: int = 0
    specials: Specials = ()

    @property
    def out_next(self) -> list[Gem]:
        """The colours that are in this turn, but that the next pull would keep out."""
        return [gem for gem in locked(self.lamps) if gem not in self.out]


def new_run(rules: GemsRules, seed: str) -> GemsState:
    held = rules.exact_shifts.start if rules.exact_shifts else 0
    return GemsState(seed, rules.credits.start, exact_shifts=held)


def is_stuck(rules: GemsRules, state: GemsState) -> bool:
    """The player can neither pull nor roll."""
    return state.money < rules.credits.pull and not state.arrows


def check_state(rules: GemsRules, state: GemsState) -> None:
    """Raises ValueError if a stored state could not have come from these rules."""
    expect_counts(state)
    board, lit = state.board, state.lamps
    expect(state.turn_pay <= state.best_pay <= state.score, "its figures do not add up")
    expect([len(row) for row in board] == [SIDE] * SIDE, f"its board is not {SIDE} by {SIDE}")
    can_be_lit = len(lit) == len(GEMS) and lit != ALL_LIT and max(lit) <= PAIR
    expect(can_be_lit, "its lamps cannot be lit that way")
    shown = {gem for row in board for gem in row}
    expect(shown.isdisjoint(state.out), "its board holds a colour that is out")
    expect(not (state.arrows and find_matches(board)), "its board has not settled")
    cells = [special.cell for special in state.specials]
    expect(len(EVERY_CELL.intersection(cells)) == len(cells), "its special gems are misplaced")
    expect(state.exact_shifts <= rules.most_shifts, "its exact shifts are too many")
    expect(set(state.arrows).isdisjoint(rules.jammed), "its arrows include a jammed one")
    expect(state.bonus <= len(ARROWS) * rules.spare_roll, "its bonus is too high")
    passed = rules.targets.passed_by(state.score)
    expect(state.targets_passed == passed, "its target does not fit its score")
    expect(state.is_over == is_stuck(rules, state), "its ending does not fit its credits")
