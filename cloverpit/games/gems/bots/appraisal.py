"""What each move is worth to the planner: its pay, and what it does to the next pull."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cloverpit.core.gems import lamps
from cloverpit.core.gems.actions import Shift
from cloverpit.core.gems.board import GEMS, SHIFTS, Arrow, Gem
from cloverpit.core.gems.events import AllLampsLit, Blasted, Matched
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.outlook import BIG_WIN_OUT, Outcome, matching_shifts
from cloverpit.core.gems.specials import Setting

# Each of these is by colours out.
_PLAIN_FORECAST = (40, 90, 270, 750)  # for rules that give none
_LEAD = (0, 0.05, 0.1, 0, 0)  # how far such a turn leads toward a later big win, as a share of it
_REPEAT = (0.25, 0.4, 0.6, 0.95)  # the share of matches whose refill matches again

_REPEAT_WORTH = 0.2  # what matching again adds, as a share of the turn's forecast
_SETTING_WORTH = 0.1  # and what a special gem left on the board does
_HALF_LIT = 0.25  # single lamps, were all of them lit, as a share of the next pair
# By pairs lit: what each further roll may yet bring, as a share of the big win.
_HOPE = (0.01, 0.015, 0.025, 0.002, 0)
_HOPE_WITH_A_SHIFT = (0.015, 0.025, 0.04, 0.018, 0)  # as a roll may set one up
_RESERVE = (0, 0.35, 0.25, 0.1)  # by exact shifts held: keeping one, as a share of the big win
_ALL_LIT = 0.9  # the share of two-colour turns that light all ten lamps
_REPEATS_FOLLOWED = 6
_GOAL_WORTH = 2  # big wins, for each step toward a stage's goal


class Goal(NamedTuple):
    """What a stage asks for. The endless game has no end in sight, and wants only score."""

    wanted: Mapping[str, int] = {}
    pulls_left: int | None = None


class Appraisal:
    """Each move's gain in points, over pulling now."""

    def __init__(self, run: GemsMachine, goal: Goal) -> None:
        rules, state = run.rules, run.state
        self.run, self._goal = run, goal
        self._big_win = rules.scoring.big_win
        units = rules.forecast or _PLAIN_FORECAST
        self._turns = (*(unit * rules.scoring.gem for unit in units), self._big_win)
        self._in_play = tuple(gem for gem in GEMS if gem not in state.out)
        self.may_pull = run.can_pull and goal.pulls_left != 0
        may_earn_it = state.money + rules.targets.credits >= rules.credits.pull
        self._goes_on = may_earn_it and goal.pulls_left != 0
        self._next_pull = self._pull_worths(run.next_bonus - rules.spare_roll)
        self._now = _worth(state.lamps, self._pull_worths(run.next_bonus))
        miss = _worth(state.lamps, self._next_pull) - self._now

        self.outcomes = {arrow: matching_shifts(rules, state, arrow) for arrow in state.arrows}
        self.rolls: dict[Arrow, float] = {}
        for arrow, found in self.outcomes.items():
            misses = len(SHIFTS) - len(found)
            self.rolls[arrow] = (sum(map(self._gain, found)) + misses * miss) / len(SHIFTS)
        self.shifts = {
            Shift(arrow, outcome.shift): outcome
            for arrow, found in self.outcomes.items()
            if found and state.exact_shifts
            for outcome in matching_shifts(rules, state, arrow, exact=True)
        }

    def best_arrow(self) -> Arrow:
        return max(self.rolls, key=self.rolls.__getitem__)

    def shift_worth_spending(self) -> Shift | None:
        """The best exact shift, if it beats the best roll by more than keeping it is worth."""
        held = self.run.state.exact_shifts
        gains = {shift: self._gain(outcome) for shift, outcome in self.shifts.items()}
        if not gains:
            return None
        shift = max(gains, key=gains.__getitem__)
        keeps = self._goes_on and "aimed" not in self._goal.wanted
        reserve = _RESERVE[min(held, len(_RESERVE) - 1)] * self._big_win * keeps
        return shift if gains[shift] > max(0, *self.rolls.values()) + reserve else None

    def should_pull(self, shift: Shift | None) -> bool:
        """`shift` is the exact shift that it would otherwise spend."""
        state = self.run.state
        hopes = _HOPE_WITH_A_SHIFT if state.exact_shifts else _HOPE
        hope = hopes[state.lamps.count(lamps.PAIR)] * self._big_win * (len(state.arrows) - 1)
        return not shift and max(self.rolls.values()) + hope < 0

    def _pull_worths(self, bonus: int) -> tuple[float, ...]:
        """By pairs lit."""
        leads = self._goal.pulls_left != 1
        worths = [
            turn * (1 + bonus / 100) + leads * lead * self._big_win
            for turn, lead in zip(self._turns, _LEAD, strict=True)
        ]
        if self._goal.pulls_left is None:  # credits buy more pulls, each worth about a big win
            credits = self.run.rules.credits
            worths[BIG_WIN_OUT] += self._big_win * credits.big_win / credits.pull
            worths[BIG_WIN_OUT - 1] += self._big_win * _ALL_LIT * credits.all_lamps / credits.pull
        worths[BIG_WIN_OUT] += _GOAL_WORTH * self._big_win * ("big_wins" in self._goal.wanted)
        return tuple(worth * self._goes_on for worth in worths)

    def _gain(self, outcome: Outcome) -> float:
        state, step = self.run.state, outcome.step
        repeat, turn = _REPEAT[len(state.out)], self._turns[len(state.out)]
        left = max(0, len(step.specials) - len(state.specials))
        later = turn * (1 + state.bonus / 100) * (repeat * _REPEAT_WORTH + left * _SETTING_WORTH)
        lit = _worth_after_refill(step.lamps, self._in_play, repeat, self._next_pull)
        return step.pay + later + lit - self._now + self._toward_goal(outcome)

    def _toward_goal(self, outcome: Outcome) -> float:
        wanted, steps = self._goal.wanted, 0.0
        for event in outcome.step.events if wanted else ():
            if isinstance(event, Matched):
                setting = event.left.setting if event.left else None
                record = self.run.state.feats.biggest_match
                steps += "biggest_match" in wanted and event.match.size > record
                steps += ("halos" in wanted) * (event.halo + (setting is Setting.HALO) / 2)
                steps += ("flares" in wanted and setting is Setting.FLARE) / 2
            steps += "flares" in wanted and isinstance(event, Blasted)
            steps += 2 * ("all_lamps" in wanted and isinstance(event, AllLampsLit))
        return steps * _GOAL_WORTH * self._big_win


@lru_cache(maxsize=8192)
def _worth_after_refill(
    lit: Lamps, in_play: tuple[Gem, ...], repeat: float, pulls: tuple[float, ...]
) -> float:
    return sum(share * _worth(end, pulls) for end, share in _endings(lit, in_play, repeat))


@lru_cache(maxsize=8192)
def _endings(lit: Lamps, in_play: tuple[Gem, ...], repeat: float) -> list[tuple[Lamps, float]]:
    """The new gems may go on matching, in any colour in play. Each ending's lamps are sorted."""
    ends: dict[Lamps, float] = {}
    spread = {lit: 1.0}
    for more in reversed(range(_REPEATS_FOLLOWED)):
        following: dict[Lamps, float] = {}
        for each, share in spread.items():
            end = tuple(sorted(each))
            ends[end] = ends.get(end, 0) + share * (1 - repeat if more else 1)
            for gem in in_play if more else ():
                after = lamps.after_match(each, gem)
                after = lamps.ALL_DARK if after == lamps.ALL_LIT else after
                following[after] = following.get(after, 0) + share * repeat / len(in_play)
        spread = following
    return list(ends.items())


def _worth(lit: Lamps, pulls: tuple[float, ...]) -> float:
    """What a pull with these lamps is worth, with a little for each pair that is half lit."""
    pairs = lit.count(lamps.PAIR)
    step = pulls[min(pairs + 1, BIG_WIN_OUT)] - pulls[pairs]
    return pulls[pairs] + lit.count(1) * step * _HALF_LIT / (len(GEMS) - pairs)
