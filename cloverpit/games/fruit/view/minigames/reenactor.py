"""Plays a recorded minigame. A recording has each throw and score, but not the pointer.

So the score comes from the recording alone, and the field is led to where each one happened.
"""

from collections import deque
from collections.abc import Iterable
from typing import Any

from cloverpit.core.fruit.minigames import EndMinigame, Hit, MinigameAction, Settle, Throw
from cloverpit.core.fruit.minigames.judges import COIN
from cloverpit.games.fruit.view.minigames.booths import pusher, shy, toss
from cloverpit.games.fruit.view.minigames.booths.booth import Booth
from cloverpit.games.fruit.view.minigames.booths.eye import Vec
from cloverpit.games.fruit.view.minigames.fields.catcher import CatcherField
from cloverpit.games.fruit.view.minigames.fields.field import FallingFruit, Field
from cloverpit.games.fruit.view.minigames.fields.fixtures import Basket
from cloverpit.games.fruit.view.minigames.round import Round
from cloverpit.games.fruit.view.minigames.skill import Bot

_LEAD = 1400  # ticks before it scores, from which a fruit is led to its basket


class Reenactor(Bot):
    def __init__(self, round_: Round, upcoming: Iterable[Any]) -> None:
        """`upcoming` begins with this minigame's actions, and may go on with the run's others."""
        super().__init__()
        round_.is_replay = True
        self._round = round_
        self._waiting: deque[MinigameAction] = deque()
        for action in upcoming:
            self._waiting.append(action)
            if isinstance(action, EndMinigame):
                break

    def __call__(self) -> None:
        round_, field = self._round, self._round.field
        while self._waiting and self._waiting[0].tick <= round_.tick:
            action = self._waiting.popleft()
            if round_.minigame.check(action):  # a corrected rule, at which the replay stops
                self._waiting.clear()
            elif isinstance(action, Settle) and isinstance(field, Field):
                round_.enact(action, *self._settle(field, action))
            elif isinstance(action, Hit) and isinstance(field, Booth):
                round_.enact(action, *field.EYE.project(_place_of(field, action))[:2])
            else:
                round_.enact(action, 0, 0)
                if isinstance(action, Throw) and isinstance(field, Booth):
                    self._throw(field, len(round_.state.throws) - 1)
        if isinstance(field, Field):
            self._lead(field)

    def _settle(self, field: Field, settle: Settle) -> tuple[float, float]:
        """Where it scores. Its fruit may have ended there by itself, a moment early."""
        basket = _basket_of(field, settle)
        if fruit := _fruit_of(field, settle):
            field.end(fruit, settle.fate, basket)
            return fruit.x, fruit.z
        return (basket.x, basket.z) if basket else (self.pointer[0], field.FLOOR)

    def _lead(self, field: Field) -> None:
        is_next = True
        for settle in self._waiting:
            if (left := settle.tick - field.tick) > _LEAD:
                break
            if not (isinstance(settle, Settle) and (fruit := _fruit_of(field, settle))):
                continue
            if is_next:
                self.pointer, is_next = (fruit.x, fruit.z), False
                field.point(*self.pointer)
            if (basket := _basket_of(field, settle)) and not isinstance(field, CatcherField):
                fruit.launch(
                    *(1000 * way / left for way in (basket.x - fruit.x, basket.z - fruit.z))
                )

    def _throw(self, booth: Booth, throw: int) -> None:
        """At the first thing that it hit. A miss goes where the last throw went."""
        hits = (hit for hit in self._waiting if isinstance(hit, Hit) and hit.target != COIN)
        if hit := next((hit for hit in hits if hit.throw == throw), None):
            self.pointer = booth.EYE.project(_place_of(booth, hit))[:2]
            booth.point(*self.pointer)
        booth.throw(throw)


def _fruit_of(field: Field, settle: Settle) -> FallingFruit | None:
    return next((fruit for fruit in field.fruit if fruit.drop.number == settle.fruit), None)


def _basket_of(field: Field, settle: Settle) -> Basket | None:
    return next((basket for basket in field.baskets if basket.fate is settle.fate), None)


def _place_of(booth: Booth, hit: Hit) -> Vec:
    if isinstance(booth, toss.Toss):
        return *toss.foot_of(hit.target)[:2], toss.TOP
    if isinstance(booth, shy.Shy):
        return shy.cup_of(booth.judge.lots[hit.target], hit.tick)
    if isinstance(booth, pusher.Pusher) and hit.target != COIN:
        return pusher.middle_of(pusher.lane_of(booth.judge.lots[hit.target])), 0, 0
    return booth.x, 0, 0
