"""Everything that a game is. Saving this and loading it again changes nothing that follows."""

from dataclasses import dataclass, field

from cloverpit.core.gems.board import GEMS, OPENING, SIDE, Arrow, Board, Gem
from cloverpit.core.gems.feats import Feats
from cloverpit.core.gems.lamps import ALL_DARK, ALL_LIT, PAIR, Lamps
from cloverpit.core.gems.matching import find_matches
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.stored import expect, expect_counts


@dataclass(slots=True)
class GemsState:
    seed: str
    money: int  # credits
    score: int = 0
    targets_passed: int = 0
    board: Board = OPENING
    lamps: Lamps = ALL_DARK
    spins_played: int = 0
    is_over: bool = False
    best_pay: int = 0  # of one turn
    feats: Feats = field(default_factory=Feats)
    # The turn in play, which lasts from one pull to the next.
    out: tuple[Gem, ...] = ()
    arrows: tuple[Arrow, ...] = ()  # not used yet
    refills: int = 0
    turn_pay: int = 0


def new_run(rules: GemsRules, seed: str) -> GemsState:
    return GemsState(seed, rules.credits.start)


def is_stuck(rules: GemsRules, state: GemsState) -> bool:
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
    passed = rules.targets.passed_by(state.score)
    expect(state.targets_passed == passed, "its target does not fit its score")
    expect(state.is_over == is_stuck(rules, state), "its ending does not fit its credits")
