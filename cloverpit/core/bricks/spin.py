"""Where each reel is at any tick. The window draws this, and the rules judge by it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.bricks.rules import PARTS, REELS, BricksRules, Effects, Twist, reel_numbers
from cloverpit.core.fixed import ONE, Fixed, divide_half_up, scale

PART = 1000 * ONE  # travel is speed times ticks, so this much of it is one part
TURN = PARTS * PART
LAST_TICK = 10**12
PERFECT_MS = 10


@dataclass(slots=True)
class Spin:
    speeds: list[Fixed]  # parts a second
    starts: list[int]
    stops: list[int] = field(default_factory=list)  # ticks, in the order of the presses
    order: list[int] = field(default_factory=lambda: list(range(REELS)))  # in which reels stop
    reversed: list[int] = field(default_factory=list)
    shuttered: list[int] = field(default_factory=list)

    @property
    def stopped(self) -> list[int]:
        return self.order[: len(self.stops)]

    @property
    def running(self) -> list[int]:
        """The next to stop comes first."""
        return self.order[len(self.stops) :]

    def way(self, reel: int) -> int:
        return -1 if reel in self.reversed else 1

    def travel(self, reel: int, tick: int) -> int:
        return self.starts[reel] + self.way(reel) * self.speeds[reel] * tick

    def arrival(self, reel: int, position: int, tick: int) -> float:
        """When a part is next in the very middle, from this tick on."""
        return tick + -self.past(reel, tick, position) % TURN / self.speeds[reel]

    def nearest(self, reel: int, tick: int) -> int:
        """The part that is nearest the middle."""
        return divide_half_up(self.travel(reel, tick), PART) % PARTS

    def past(self, reel: int, tick: int, position: int) -> int:
        """How far a part has travelled past the middle, the short way round."""
        beyond = self.way(reel) * (self.travel(reel, tick) - position * PART)
        return (beyond + TURN // 2) % TURN - TURN // 2


def draw_spin(seed: str, number: int, speed: Fixed, effects: Effects, twist: Twist) -> Spin:
    """Each reel starts anywhere, so no rhythm that ignores the picture beats chance."""
    factors = effects.speeds
    draws = rng.words(seed, "bricks speeds", number, REELS)
    speeds = [scale(speed, factors[rng.below(len(factors), word)]) for word in draws]
    starts = [rng.below(TURN, word) for word in rng.words(seed, "bricks starts", number, REELS)]
    twisted = map(reel_numbers, (twist.order, twist.reverse, twist.shutter))
    return Spin(speeds, starts, [], *twisted)


class Timing(NamedTuple):
    figure: str  # what the stop seems to have been aimed at
    late_ms: int  # early is below 0
    hit: bool  # it landed on that figure
    is_perfect: bool
    strays: bool  # it matches none of the reels stopped before it


def timing(rules: BricksRules, spin: Spin, reel: int, wanted: Sequence[str] = ()) -> Timing:
    """How early or late a stop was, for the figure that the player probably aimed at.

    That is a figure already stopped, a wanted one or the best paid, if one was within a part and
    a half. Otherwise it is the part that landed.
    """
    presses = list(zip(spin.order, spin.stops, strict=False))[: spin.order.index(reel) + 1]
    strip, tick = rules.reels[reel], presses[-1][1]
    stopped = [rules.reels[at][spin.nearest(at, when)] for at, when in presses]
    landed = stopped.pop()

    def past(figure: str) -> int:
        return spin.past(reel, tick, strip.index(figure))

    if stopped:
        # A wanted hero is still worth a press if the first stop was on it, or one nudge away.
        first, when = presses[0]
        at = spin.nearest(first, when)
        beside = [rules.reels[first][(at + step) % PARTS] for step in (-1, 0, 1)]
        wanted = [figure for figure in wanted if figure in beside]
    aims = (*stopped, *wanted, rules.ranked[0])
    near = [figure for figure in aims if 2 * abs(past(figure)) < 3 * PART]
    aim = min(near, key=lambda figure: abs(past(figure)), default=landed)
    if rules.powers and not stopped and 4 * abs(past(landed)) < PART:
        aim = landed  # any hero may be built for its power, so a well-centred one was meant
    late_ms = divide_half_up(past(aim), spin.speeds[reel])
    # Fast reels put some part within a few milliseconds of any press, so only a wanted one counts.
    is_perfect = aim == landed and aim in near and abs(late_ms) <= PERFECT_MS
    return Timing(aim, late_ms, aim == landed, is_perfect, bool(stopped) and landed not in stopped)
