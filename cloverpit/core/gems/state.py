"""Everything that a game is. Saving this and loading it again changes nothing that follows."""

from dataclasses import astuple, dataclass, field

from cloverpit.core.gems.board import GEMS, OPENING, SIDE, Arrow, Board, Gem
from cloverpit.core.gems.feats import Feats
from cloverpit.core.gems.lamps import ALL_DARK, ALL_LIT, PAIR, Lamps
from cloverpit.core.gems.matching import find_matches
from cloverpit.core.gems.rules import GemsRules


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
    counts = (state.money, state.spins_played, state.refills, state.turn_pay)
    if (
        min(*counts, *astuple(state.feats)) < 0
        or not state.turn_pay <= state.best_pay <= state.score
    ):
        raise ValueError("its figures do not add up")
    if [len(row) for row in state.board] != [SIDE] * SIDE:
        raise ValueError(f"its board is not {SIDE} by {SIDE}")
    lit = state.lamps
    if len(lit) != len(GEMS) or lit == ALL_LIT or not all(0 <= count <= PAIR for count in lit):
        raise ValueError("its lamps cannot be lit that way")
    if any(gem in state.out for row in state.board for gem in row):
        raise ValueError("its board holds a colour that is out")
    if state.arrows and find_matches(state.board):
        raise ValueError("its board has not settled")
    if state.targets_passed != rules.targets.passed_by(state.score):
        raise ValueError("its target does not fit its score")
    if state.is_over != is_stuck(rules, state):
        raise ValueError("its ending does not fit its credits")
