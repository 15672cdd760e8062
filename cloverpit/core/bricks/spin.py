"""Where each reel is at any tick. The window draws this, and the rules judge by it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.bricks.rules import PARTS, REELS, BricksRules, Modifier
from cloverpit.core.fixed import ONE, Fixed, divide_half_up, scale

PART = 1000 * ONE  # travel is speed times ticks, so this much of it is one part
TURN = PARTS * PART
LAST_TICK = 10**12
PERFECT_MS = 10


@dataclass(slots=True)
class Spin:
    speeds: list[Fixed]  # parts a second
    starts: list[int]
    stops: list[int] = field(default_factory=list)  # ticks, from the top reel down

    def travel(self, reel: int, tick: int) -> int:
        return self.starts[reel] + self.speeds[reel] * tick

    def nearest(self, reel: int, tick: int) -> int:
        """The part that is nearest the middle."""
        return divide_half_up(self.travel(reel, tick), PART) % PARTS

    def past(self, reel: int, tick: int, position: int) -> int:
        """How far a part has travelled past the middle, the short way round."""
        return (self.travel(reel, tick) - position * PART + TURN // 2) % TURN - TURN // 2


def draw_spin(seed: str, number: int, speed: Fixed, modifier: Modifier) -> Spin:
    """Each reel starts anywhere, so no rhythm that ignores the picture beats chance."""
    factors = modifier.speeds
    draws = rng.words(seed, "bricks speeds", number, REELS)
    speeds = [scale(speed, factors[rng.below(len(factors), word)]) for word in draws]
    starts = [rng.below(TURN, word) for word in rng.words(seed, "bricks starts", number, REELS)]
    return Spin(speeds, starts)


class Timing(NamedTuple):
    figure: str  # what the stop seems to have been aimed at
    late_ms: int  # early is below 0
    hit: bool  # it landed on that figure
    is_perfect: bool
    strays: bool  # it matches none of the reels above


def timing(rules: BricksRules, spin: Spin, reel: int) -> Timing:
    """How early or late a stop was, for the figure that the player probably aimed at.

    That is a figure already stopped, or the best paid, if one was within a part and a half.
    Otherwise it is the part that landed.
    """
    strip, tick = rules.reels[reel], spin.stops[reel]
    stopped = [rules.reels[at][spin.nearest(at, spin.stops[at])] for at in range(reel + 1)]
    landed = stopped.pop()

    def past(figure: str) -> int:
        return spin.past(reel, tick, strip.index(figure))

    near = [figure for figure in (*stopped, rules.ranked[0]) if 2 * abs(past(figure)) < 3 * PART]
    aim = min(near, key=lambda figure: abs(past(figure)), default=landed)
    late_ms = divide_half_up(past(aim), spin.speeds[reel])
    # Fast reels put some part within a few milliseconds of any press, so only a wanted one counts.
    is_perfect = aim == landed and aim in near and abs(late_ms) <= PERFECT_MS
    return Timing(aim, late_ms, aim == landed, is_perfect, bool(stopped) and landed not in stopped)
