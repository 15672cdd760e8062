"""Fruit Catcher: one basket that slides along the beach, under three spinning panels."""

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import Fate
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.fields.field import Field
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH, Basket, Panel
from cloverpit.tween import Tween

MOUTH = 1.3
# A basket left alone this long sinks out of play, so that luck alone can never win a prize.
IDLE_SECONDS = 5.0
_TOP_SPEED = 22.0  # when following the pointer
_STEERED_SPEED = 10.5
_FOLLOW_RATE = 24.0  # the basket's speed, for each unit that it has left to go
_STRIDE = _STEERED_SPEED / _FOLLOW_RATE  # how far ahead a held direction aims, and a tap goes
_SUNK, _SINK_SPEED, _RISE_SPEED = 0.1, 3.5, 14.0


class CatcherField(Field):
    GRAVITY, DRAG = 3.6, 1.1
    PANELS = (
        Panel(-3.2, 4.7, 1.6, 20, 70),
        Panel(0.0, 5.1, 1.6, 90, -85),
        Panel(3.2, 4.7, 1.6, -20, -70),
    )
    FLOOR = 0.45

    def __init__(self, speed: float) -> None:
        super().__init__(speed)
        self.basket = Basket(Fate.CAUGHT, 0, MOUTH, 0.95)
        self.baskets.append(self.basket)
        self.basket_speed = 0.0
        self._rims = self._bodies.add_basket(self.basket, moves=True)
        self._wanted = self._steering = 0.0
        self._idle = Tween(IDLE_SECONDS, running=True)

    def place(self, drop: Drop) -> tuple[float, float, float, float]:
        return (drop.across / ONE - 0.5) * 9.4, 7.6, (drop.up / ONE - 0.5) * 1.2, -1.5

    def point(self, x: float, z: float) -> None:
        self._wanted = x
        self._idle.start()

    def tap(self, across: int) -> None:
        self.point(self._within_walls(self._wanted) + across * _STRIDE, 0)

    def steer(self, across: float) -> None:
        self._steering = across

    def move_player(self, seconds: float) -> None:
        basket = self.basket
        seconds = min(seconds, 1 / _FOLLOW_RATE)  # a longer stride would overshoot
        self._idle.update(seconds)
        if self._steering:
            self.point(basket.x + self._steering * _STRIDE, 0)
        to_go = self._within_walls(self._wanted) - basket.x
        self.basket_speed = max(-_TOP_SPEED, min(_TOP_SPEED, to_go * _FOLLOW_RATE))
        basket.x += self.basket_speed * seconds
        basket.is_open = self._idle.running
        rise = seconds * (_RISE_SPEED if basket.is_open else -_SINK_SPEED)
        basket.z = max(_SUNK, min(MOUTH, basket.z + rise))
        self._rims.set_pos(basket.x, 0, basket.z)

    def _within_walls(self, x: float) -> float:
        furthest = HALF_WIDTH - self.basket.half_width
        return max(-furthest, min(furthest, x))
