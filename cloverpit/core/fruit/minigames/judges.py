"""Each booth's scoring rule: what can be hit, and its worth before the phase multiplies it."""

from collections.abc import Sequence

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.fruit.minigames.actions import Hit
from cloverpit.core.fruit.minigames.booth_rules import (
    ROWS,
    BoothRules,
    PusherRules,
    ShyRules,
    TossRules,
)
from cloverpit.core.fruit.minigames.lots import Grade, Lot, pusher_lots, shy_lots
from cloverpit.core.fruit.minigames.state import MinigameState

COIN = -1  # the target of a `Hit` for one of the pusher's coins, which are all alike
BED = 20  # coins in the pusher at the start
BOTTLES = range(ROWS * ROWS)  # from the left of the nearest row
LINES = (
    *((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    *((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    *((0, 4, 8), (2, 4, 6)),
)


class Judge:
    lots: Sequence[Lot] = ()

    def __init__(self, rules: BoothRules, state: MinigameState, speed: Fixed) -> None:
        self.state = state
        self.pace = ONE + (speed - ONE) * rules.hurry // ONE
        self.booth = rules
        self._stream = f"minigame_{state.played}_booth"

    @property
    def most(self) -> int:
        """No hit is worth more."""
        raise NotImplementedError

    def worth(self, hit: Hit) -> int:
        raise NotImplementedError

    def targets(self, tick: int) -> list[int]:
        return [lot.number for lot in self.on_show(tick)]

    def record(self, hit: Hit) -> None:
        self.state.settled.append(hit.target)

    def on_show(self, tick: int) -> list[Lot]:
        settled = self.state.settled
        return [
            lot
            for lot in self.lots
            if lot.arrives <= tick <= lot.leaves and lot.number not in settled
        ]

    def stock(self, tick: int) -> Fixed:
        """What the rack holds. The fraction is the next one, on its way."""
        rack, refill, full_at = self.booth.rack, self.booth.refill, 0
        for thrown in self.state.throws:
            full_at = max(full_at, thrown) + refill
        return (rack * refill - max(0, full_at - tick)) * ONE // refill


class ShyJudge(Judge):
    def __init__(self, rules: ShyRules, state: MinigameState, speed: Fixed, end: int) -> None:
        super().__init__(rules, state, speed)
        self.rules = rules
        self.lots = shy_lots(rules, state.seed, self._stream, self.pace, end)

    @property
    def most(self) -> int:
        return max(self.rules.rows) * self.rules.golden * self.rules.second_hit

    def face_value(self, lot: Lot) -> int:
        if lot.grade is Grade.FORFEIT:
            return -self.rules.forfeit
        return self.rules.rows[lot.row] * (self.rules.golden if lot.grade is Grade.GOLDEN else 1)

    def worth(self, hit: Hit) -> int:
        value = self.face_value(self.lots[hit.target])
        is_second = value > 0 and hit.throw in self.state.scored_throws
        return value * (self.rules.second_hit if is_second else 1)


class PusherJudge(Judge):
    def __init__(self, rules: PusherRules, state: MinigameState, speed: Fixed, end: int) -> None:
        super().__init__(rules, state, speed)
        self.rules = rules
        self.lots = pusher_lots(rules, state.seed, self._stream, self.pace, end)

    @property
    def most(self) -> int:
        return max(*self.rules.rows, self.rules.coin)

    @property
    def coins_left(self) -> int:
        """At most: some of those dropped have missed the bed."""
        return BED + len(self.state.throws) - self.state.coins_won

    def face_value(self, lot: Lot) -> int:
        return -self.rules.forfeit if lot.grade is Grade.FORFEIT else self.rules.rows[lot.row]

    def worth(self, hit: Hit) -> int:
        return self.rules.coin if hit.target == COIN else self.face_value(self.lots[hit.target])

    def targets(self, tick: int) -> list[int]:
        return super().targets(tick) + [COIN] * (self.coins_left > 0)

    def record(self, hit: Hit) -> None:
        if hit.target == COIN:
            self.state.coins_won += 1
        else:
            super().record(hit)


class TossJudge(Judge):
    def __init__(self, rules: TossRules, state: MinigameState, speed: Fixed) -> None:
        super().__init__(rules, state, speed)
        self.rules = rules

    @property
    def most(self) -> int:
        """The middle bottle can finish four lines."""
        return max(self.rules.rows) * (self.rules.golden + 4 * ROWS * self.rules.line)

    def golden(self, tick: int) -> int:
        turn = tick // self.rules.golden_every
        return rng.pick(BOTTLES, rng.words(self.state.seed, self._stream, turn, 1))[0]

    def lines_through(self, bottle: int) -> list[tuple[int, int, int]]:
        """Those that a ring on it would finish."""
        ringed = {*self.state.ringed, bottle}
        return [line for line in LINES if ringed.issuperset(line)]

    def value(self, bottle: int, tick: int) -> int:
        rules = self.rules
        own = rules.rows[bottle // ROWS] * (rules.golden if bottle == self.golden(tick) else 1)
        lined = sum(
            rules.rows[each // ROWS] for line in self.lines_through(bottle) for each in line
        )
        return own + lined * rules.line

    def worth(self, hit: Hit) -> int:
        """A bottle that was golden at the throw still counts as golden."""
        if hit.throw in self.state.scored_throws:
            return 0
        ticks = hit.tick, self.state.throws[hit.throw]
        return max(self.value(hit.target, tick) for tick in ticks)

    def targets(self, tick: int) -> list[int]:
        return [bottle for bottle in BOTTLES if bottle not in self.state.ringed]

    def record(self, hit: Hit) -> None:
        cleared = {bottle for line in self.lines_through(hit.target) for bottle in line}
        self.state.ringed = sorted({*self.state.ringed, hit.target} - cleared)
