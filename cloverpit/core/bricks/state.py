"""The whole state of a run. A save holds this, so its field names must not change."""

from dataclasses import dataclass, field
from enum import StrEnum

from cloverpit.core.bricks.board import Poster, next_board
from cloverpit.core.bricks.rules import FIGURES, PARTS, REELS, BricksRules
from cloverpit.core.bricks.spin import LAST_TICK, TURN, Spin
from cloverpit.core.stored import expect, expect_counts


class Phase(StrEnum):
    READY = "ready"
    SPINNING = "spinning"
    NUDGING = "nudging"
    GAME_OVER = "game_over"


@dataclass(slots=True)
class Counters:
    """Counters of one run, for the history and the achievements. No rule reads them."""

    wins: int = 0
    nudged_wins: int = 0
    double_wins: int = 0  # two heroes or more at once
    streak: int = 0  # wins in a row with no nudge
    best_streak: int = 0
    perfect_stops: int = 0
    bounties: int = 0
    powers_used: int = 0
    tolls_paid: int = 0

    def count_spin(self, heroes: int, nudges: int) -> None:
        self.wins += heroes > 0
        self.nudged_wins += heroes > 0 and nudges > 0
        self.double_wins += heroes > 1
        self.streak = self.streak + 1 if heroes and not nudges else 0
        self.best_streak = max(self.best_streak, self.streak)


@dataclass(slots=True)
class BricksState:
    seed: str
    money: int
    bet: int
    positions: list[int]  # a running reel keeps its position from before the spin
    phase: Phase = Phase.READY
    modifier: str | None = None  # already paid for
    spin: Spin | None = None
    nudges: int = 0  # used in this spin
    score: int = 0
    spins_played: int = 0
    last_pay: int = 0
    best_pay: int = 0
    tally: Counters = field(default_factory=Counters)
    heroes: list[str] = field(default_factory=list)  # each figure that has won, once
    board: list[Poster] = field(default_factory=list)
    powers: list[str] = field(default_factory=list)  # the heroes who have lent one, oldest first
    power: str | None = None  # one of those, for this spin
    repeat: bool = False

    @property
    def wanted(self) -> list[str]:
        return [poster.hero for poster in self.board]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.GAME_OVER


def new_run(rules: BricksRules, seed: str) -> BricksState:
    """The reels begin on a mix of the three best figures."""
    coins = rules.bets.starting_coins
    positions = [strip.index(rules.ranked[reel]) for reel, strip in enumerate(rules.reels)]
    state = BricksState(seed, coins, min(coins, rules.bets.top_bet), positions)
    if rules.wanted:
        state.board = next_board(rules.wanted, seed, 0, ())
    return state


def check_state(rules: BricksRules, state: BricksState) -> None:
    """Raises ValueError for a stored state that could not be played on."""
    expect_counts(state)
    valid = {
        "bet": 1 <= state.bet <= rules.bets.top_bet
        and (state.phase is not Phase.READY or state.bet <= state.money),
        "reels": len(state.positions) == REELS and all(0 <= at < PARTS for at in state.positions),
        "modifier": state.modifier is None or state.modifier in rules.store,
        "nudges": 0 <= state.nudges <= (rules.nudges.most if state.phase is Phase.NUDGING else 0),
        "spin": _fits(state.spin, state.phase),
        "board": len(state.board) == (rules.wanted.posters if rules.wanted else 0)
        and len({*state.wanted} & {*FIGURES}) == len(state.board)
        and all(poster.spins and poster.bounty for poster in state.board),
        "powers": len({*state.powers} & {*rules.hero_powers}) == len(state.powers)
        and state.power in (None, *state.powers),
    }
    for name, is_valid in valid.items():
        expect(is_valid, f"its {name} cannot have come from the rules")


def _fits(spin: Spin | None, phase: Phase) -> bool:
    if spin is None:
        return phase in (Phase.READY, Phase.GAME_OVER)
    stops = {Phase.SPINNING: range(REELS), Phase.NUDGING: [REELS]}.get(phase, [])
    return (
        len(spin.stops) in stops
        and len(spin.speeds) == len(spin.starts) == REELS
        and sorted(spin.order) == list(range(REELS))
        and {*spin.reversed, *spin.shuttered} <= {*spin.order}
        and all(0 < speed < TURN for speed in spin.speeds)
        and all(0 <= start < TURN for start in spin.starts)
        and all(0 <= tick < LAST_TICK for tick in spin.stops)
    )
