"""Draws a field's fruit, panels and baskets, and starts particles for its events."""

import math
from collections import deque
from typing import assert_never

from cloverpit.core.fruit.minigames import Fate, Fruit
from cloverpit.games.fruit.view.minigames.events import Paid
from cloverpit.games.fruit.view.minigames.field_round import WARNING, FieldRound
from cloverpit.games.fruit.view.minigames.fields.catcher import CatcherField
from cloverpit.games.fruit.view.minigames.fields.field import (
    Appeared,
    Bumped,
    Ended,
    FallingFruit,
    FieldEvent,
    Missed,
    Pushed,
)
from cloverpit.games.fruit.view.minigames.fields.fixtures import HEIGHT, Basket
from cloverpit.games.fruit.view.minigames.fields.sorter import SorterField
from cloverpit.games.fruit.view.minigames.fruit_models import FruitModels
from cloverpit.games.fruit.view.minigames.particles import Particles, pop, wobble
from cloverpit.games.fruit.view.minigames.sprites import SpriteBatch
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import GOLD, WHITE, Colour, faded
from cloverpit.scene.motion import Accessibility

_SHADOW: Colour = (0, 0.02, 0.1, 0.26)
_HALO: Colour = (1, 1, 0.85, 0.9)
_BOARD_LENGTH = 1.74  # of the sprite
_SINK_SECONDS = 0.22
_LONG_AGO = -9.0
_SWAY = 42.0  # degrees; any more, and a banana seen end on could pass for a lemon
_HIDDEN = HEIGHT - 0.45  # above this a fruit is behind the awning, or over the stage


class FieldRenderer:
    def __init__(
        self, parent: Node, round_: FieldRound, particles: Particles, accessibility: Accessibility
    ) -> None:
        self._round, self._field = round_, round_.field
        self._particles, self._accessibility = particles, accessibility
        self.node = parent.attach_new_node("field")
        self._batch = SpriteBatch(self.node, 200)
        self._fruit = FruitModels(self.node)
        self._born: dict[FallingFruit, float] = {}
        self._struck: dict[FallingFruit | Fate, float] = {}  # a basket's key is its fate
        self._sinking: deque[tuple[float, FallingFruit, Basket, float]] = deque(maxlen=6)
        self._shaken = _LONG_AGO

    def show(self, event: FieldEvent | Paid) -> None:
        particles = self._particles
        match event:
            case Appeared(fruit):
                self._born[fruit] = particles.now
            case Bumped(fruit, _):
                self._struck[fruit] = particles.now
            case Pushed(fruit):
                self._struck[fruit] = particles.now
                particles.ring(fruit.x, fruit.z, 1.7, WHITE)
            case Missed(x, z):
                particles.ring(x, z, 0.8, faded(WHITE, 0.7))
            case Ended():
                self._end(event)
            case Paid():
                if event.scored.points < 0:
                    self._shaken = particles.now
            case _:
                assert_never(event)

    def _end(self, ended: Ended) -> None:
        fruit, fate, basket = ended
        self._born.pop(fruit, None)
        self._struck.pop(fruit, None)
        if basket:
            self._struck[basket.fate] = self._particles.now
            self._sinking.append((self._particles.now, fruit, basket, fruit.x - basket.x))
        else:
            z = fruit.z if fate is Fate.CLICKED else fruit.z - 0.25
            self._particles.splat(fruit.drop.fruit, fruit.x, z, 12 if fate is Fate.CLICKED else 5)

    def draw(self, with_fruit: bool, over: SpriteBatch) -> None:
        """The baskets' fronts go in `over`, which is drawn after the fruit."""
        batch, field = self._batch, self._field
        if (shake := 0.07 * self._spring(self._shaken)) != self.node.get_x():
            self.node.set_x(shake)
        self._particles.draw_stains(batch)
        for x, z in field.SPIKES:
            batch.draw("spikes", x, z)
        for basket in field.baskets:
            self._draw_basket(batch, basket, "")
        shown_tick = field.tick - 1000 * self._round.lag
        for panel in field.PANELS:
            angle, length = field.angle_of(panel, shown_tick), panel.length / _BOARD_LENGTH
            batch.draw(
                "board", panel.x + 0.1, panel.z - 0.12, 1, _SHADOW, angle=angle, length=length
            )
            batch.draw("board", panel.x, panel.z, angle=angle, length=length)
            batch.draw("hub", panel.x, panel.z, 1 if panel.spin else 0.55)
        for fruit in field.fruit if with_fruit else ():
            self._draw_fruit(fruit)
        for since, fruit, basket, offset in self._sinking:
            if (share := (self._particles.now - since) / _SINK_SECONDS) < 1:
                x, z = basket.x + offset * (1 - share), basket.z - 0.5 * share
                self._fruit.draw(fruit.drop.fruit, x, z, 1 - 0.3 * share, self._turn_of(fruit))
        for basket in field.baskets:
            self._draw_basket(over, basket, "_front", shake)
        batch.flush()
        self._fruit.flush()

    def place_of(self, fruit: FallingFruit) -> tuple[float, float]:
        lag = self._round.lag
        return fruit.x - fruit.vx * lag, fruit.z - fruit.vz * lag

    def _spring(self, since: float) -> float:
        return 0.0 if self._accessibility.reduced_motion else wobble(self._particles.now - since)

    def _turn_of(self, fruit: FallingFruit) -> tuple[float, float, float]:
        """Its body only rolls. The sway in depth is for show."""
        phase = fruit.drop.twist + 3 * self._particles.now
        sway = 0 if self._accessibility.reduced_motion else _SWAY
        return sway * math.sin(phase), sway * math.sin(0.7 * phase), fruit.body.get_r()

    def _draw_fruit(self, fruit: FallingFruit) -> None:
        batch, kind, (x, z) = self._batch, fruit.drop.fruit, self.place_of(fruit)
        if z > _HIDDEN:
            return
        size = pop(self._particles.now - self._born.get(fruit, _LONG_AGO))
        turned = self._turn_of(fruit)
        squash = 1 - 0.2 * self._spring(self._struck.get(fruit, _LONG_AGO))
        shines = self._shines(fruit)
        turn = 0.0 if self._accessibility.reduced_motion else self._particles.now
        if shines:
            batch.draw("halo", x, z, 1.6 * size, _HALO, angle=turn * 40)
        else:
            batch.draw(kind, x + 0.1, z - 0.12, size, _SHADOW, angle=turned[2])
        self._fruit.draw(kind, x, z, size, turned, squash)
        for star in range(3 * shines):  # a halo alone is lost against a bright sky
            along = 2.2 * turn + star * math.tau / 3
            batch.draw(
                "star", x + 0.62 * math.sin(along), z + 0.62 * math.cos(along), 0.3 * size, GOLD
            )

    def _shines(self, fruit: FallingFruit) -> bool:
        """Whether it is the target or, in Fruit Sorter, on course for its own basket."""
        if isinstance(self._field, SorterField):
            return self._field.is_homing(fruit)
        return self._round.schedule.is_target(fruit.drop.fruit, self._round.tick)

    def _draw_basket(self, batch: SpriteBatch, basket: Basket, part: str, shake: float = 0) -> None:
        field, x, lean = self._field, basket.x + shake, 0.0
        if isinstance(field, CatcherField):
            x -= field.basket_speed * self._round.lag
            lean = (
                0.0
                if self._accessibility.reduced_motion
                else 8 * math.tanh(field.basket_speed / 12)
            )
        spring = self._spring(self._struck.get(basket.fate, _LONG_AGO))
        z, is_bonus = basket.z - 0.12 * spring, basket.fate is Fate.BONUS_BASKET
        picture = ("bonus" if is_bonus else "basket") + part
        batch.draw(picture, x, z, basket.half_width, angle=lean, squash=1 - 0.1 * spring)
        if not part:
            return
        if is_bonus:
            rules = self._round.rules
            bonus = rules.sorter.bonus * rules.phase(self._round.tick).points
            batch.figures(f"+{bonus}", x, z - 0.4, 0.52, WHITE)
        elif basket.icon:
            _draw_medal(batch, basket.icon, x, z - 0.6, 1)
        else:
            self._draw_targets(batch, x - math.radians(lean) * 0.6, z - 0.6)

    def _draw_targets(self, batch: SpriteBatch, x: float, z: float) -> None:
        """Shows the target on the basket, where the player looks, and the next just before it."""
        schedule, tick = self._round.schedule, self._round.tick
        target, coming = schedule.target(tick), schedule.target_after(tick)
        if coming and (left := coming.start - tick) < WARNING:
            _draw_medal(batch, coming.fruit, x + 0.66, z + 0.1, 0.7 * pop((WARNING - left) / 1000))
        if target:
            _draw_medal(batch, target.fruit, x, z, 1)


def _draw_medal(batch: SpriteBatch, fruit: Fruit, x: float, z: float, size: float) -> None:
    batch.draw("medal", x, z, size)
    batch.draw(fruit, x, z, 0.66 * size)
