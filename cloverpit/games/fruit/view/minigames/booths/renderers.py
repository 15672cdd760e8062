"""Draws each booth: shadows under its models, the models, and its sight and prices over them."""

import math
from typing import Generic, TypeAlias, TypeVar

from cloverpit.core.fruit.minigames.booth_rules import ROWS
from cloverpit.core.fruit.minigames.judges import BOTTLES
from cloverpit.core.fruit.minigames.lots import Grade
from cloverpit.games.fruit.view.minigames.booths import pusher, shy, toss
from cloverpit.games.fruit.view.minigames.booths.booth import Booth, place_of
from cloverpit.games.fruit.view.minigames.booths.eye import Vec
from cloverpit.games.fruit.view.minigames.booths.models import model
from cloverpit.games.fruit.view.minigames.booths.round import BoothRound
from cloverpit.games.fruit.view.minigames.booths.solids import SolidBatch, turned
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH
from cloverpit.games.fruit.view.minigames.particles import BAD, GOOD, pop, wobble
from cloverpit.games.fruit.view.minigames.sprites import SpriteBatch
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import GOLD, IVORY, MINT, WHITE, Colour, faded
from cloverpit.scene.motion import Accessibility

_SHADOW: Colour = (0.02, 0, 0.04, 0.35)
_HALO: Colour = (1, 0.95, 0.6, 0.9)
_VANISH = 180  # ticks in which a thing shrinks away
_LIFT = 600  # ticks in which a line's rings rise

_Booth = TypeVar("_Booth", bound=Booth)


class BoothRenderer(Generic[_Booth]):
    def __init__(
        self, parent: Node, round_: BoothRound, booth: _Booth, accessibility: Accessibility
    ) -> None:
        self.node = parent.attach_new_node("booth")
        self._round, self._accessibility = round_, accessibility
        self._booth, self._eye = booth, booth.EYE
        self._under = SpriteBatch(self.node, 70)
        self._solids = SolidBatch(self.node, self._eye, model)
        self._marks = SpriteBatch(self.node, 60)

    def draw(self, in_play: bool) -> None:
        """A game that is held up is not shown, as that would give time to aim."""
        if in_play or not self._round.tick:
            lag = self._round.lag if self._round.tick else 0
            self._draw(self._round.tick - 1000 * lag)
            self._draw_loose(lag)
        for batch in (self._under, self._solids, self._marks):
            batch.flush()

    def _draw(self, tick: float) -> None:
        raise NotImplementedError

    def _floor_under(self, y: float) -> float | None:
        return 0

    def _draw_loose(self, lag: float) -> None:
        for thing in self._booth.loose:
            x, y, z = thing.body.get_pos() - thing.body.node().get_linear_velocity() * lag
            w, i, j, k = thing.body.get_quat()
            size = min(1.0, (thing.gone - self._round.tick) / _VANISH)
            self._solids.draw(thing.model, (x, y, z), (w, i, j, k), size)
            if (floor := self._floor_under(y)) is not None and thing.model != "shard":
                picture, radius = ("ring", 0.72) if thing.model == "ring" else ("disc", 0.33)
                self._flat(self._under, picture, (x, y, floor), radius * size, _SHADOW)

    def _flat(self, batch: SpriteBatch, name: str, at: Vec, radius: float, colour: Colour) -> None:
        """Draws a round picture lying level."""
        x, z, scale = self._eye.project(at)
        height = 2 * (self._eye.project((at[0], at[1] + radius, at[2]))[1] - z)
        if height > 0.01 and z > height / 2 and abs(x) + radius * scale < HALF_WIDTH:
            batch.draw(name, x, z, height, colour, length=2 * radius * scale / height)

    def _halo(self, at: Vec, size: float, tick: float) -> None:
        x, z, scale = self._eye.project(at)
        turn = 0 if self._accessibility.reduced_motion else tick / 25
        if abs(x) < HALF_WIDTH - 0.6:
            self._under.draw("halo", x, z, size * scale, _HALO, angle=turn)

    def _price(self, worth: int, x: float, z: float, colour: Colour, size: float = 0.42) -> None:
        points = worth * self._round.rules.phase(self._round.tick).points
        self._marks.figures(f"{points:+}" if points < 0 else str(points), x, z, size, colour)

    def _draw_hand(self, name: str) -> None:
        if self._booth.is_loaded:
            self._solids.draw(name, self._booth.hand)


class ShyRenderer(BoothRenderer[shy.Shy]):
    def _floor_under(self, y: float) -> float | None:
        return shy.tier_under(y) if y > shy.ROW_Y[0] - 2 else None

    def _draw(self, tick: float) -> None:
        booth = self._booth
        for lot in booth.riding:
            x, y, z = at = shy.cup_of(lot, tick)
            if abs(self._eye.project(at)[0]) > HALF_WIDTH + 0.6:
                continue
            self._solids.draw("post", at)
            self._flat(self._under, "disc", (x + 0.15, y + 0.1, z - shy.POST), 0.48, _SHADOW)
            if lot in booth.standing:
                facing = turned(lot.number * 37 % 70 - 35, (0, 0, 1))
                self._solids.draw(shy.MODELS[lot.grade], at, facing)
                if lot.grade is Grade.GOLDEN:
                    self._halo(at, 2, tick)
        for y, worth in zip(shy.ROW_Y, booth.judge.rules.rows, strict=True):
            z = self._eye.project((0, y, shy.tier_under(y)))[1]
            for side in (-1, 1):
                self._price(worth, side * (HALF_WIDTH - 0.5), z - 0.1, GOLD, 0.5)
        self._draw_hand("ball")
        x, z, scale = self._eye.project(booth.aim)
        colour = MINT if booth.is_loaded else faded(WHITE, 0.5)
        self._marks.draw("sight", x, z, 1.1 * scale, colour)


class TossRenderer(BoothRenderer[toss.Toss]):
    def _draw(self, tick: float) -> None:
        booth, judge = self._booth, self._booth.judge
        golden = judge.golden(self._round.tick)
        for bottle in BOTTLES:
            x, y, _ = foot = toss.foot_of(bottle)
            name = f"{'golden_' * (bottle == golden)}bottle_{bottle // ROWS}"
            self._solids.draw(name, foot)
            self._flat(self._under, "disc", (x + 0.14, y + 0.05, 0), 0.76, _SHADOW)
            self._draw_ring_on(bottle, tick)
            if bottle not in judge.state.ringed:
                finishes = bool(judge.lines_through(bottle))
                if finishes or bottle == golden:
                    self._halo((x, y, 0.8), 2.7, tick)
                across, up, _ = self._eye.project((x, y - toss.BELLY, 0.33))
                colour = GOOD if finishes else GOLD if bottle == golden else IVORY
                self._price(judge.value(bottle, self._round.tick), across, up, colour, 0.52)
        self._draw_hand("ring")
        y, colour = booth.reach(tick), MINT if booth.is_loaded else faded(WHITE, 0.35)
        self._flat(self._under, "ring", (booth.x, y, 0), 0.72, _SHADOW)
        for radius in (0.76, 0.7):
            self._flat(self._marks, "ring", (booth.x, y, toss.TOP), radius, colour)

    def _draw_ring_on(self, bottle: int, tick: float) -> None:
        booth, (x, y, _) = self._booth, toss.foot_of(bottle)
        still, rest = self._accessibility.reduced_motion, toss.SHOULDER + 0.05
        if bottle in booth.judge.state.ringed:
            age = max(0, tick - booth.landed.get(bottle, -math.inf)) / 1000
            rattle = turned(0 if still else 25 * wobble(age), (0.6, 0.8, 0))
            self._solids.draw("ring", (x, y, rest + 0.6 * math.exp(-18 * age)), rattle)
        elif (share := (tick - booth.lifted.get(bottle, -math.inf)) / _LIFT) < 1:
            rise = 0 if still else 3.5 * share**2
            self._solids.draw("ring", (x, y, rest + rise), size=min(1.0, 4 * (1 - share)))


class PusherRenderer(BoothRenderer[pusher.Pusher]):
    def _floor_under(self, y: float) -> None:
        return None

    def _draw(self, tick: float) -> None:
        booth, face = self._booth, self._booth.shelf_at(tick)
        self._solids.draw("shelf", (0, face, 0), size=(1, pusher.WALL - face, 1))
        for coin in booth.coins:
            x, y, z = place_of(coin.body)
            self._solids.draw("coin", (x, y, z))
            if lot := coin.rider:
                grown = pop((tick - lot.arrives + 300 * (lot.arrives == 0)) / 1000)
                size = max(0.01, min(grown, (lot.leaves - tick) / _VANISH))
                is_bomb = lot.grade is Grade.FORFEIT
                facing = turned(0 if is_bomb else -35, (1, 0, 0))
                self._solids.draw(pusher.model_of(lot), (x, y, 0.58), facing, 1.05 * size)
                across, up, _ = self._eye.project((x, y, 0))
                colour = BAD if is_bomb else GOOD
                self._price(booth.judge.face_value(lot), across, up - 0.12, colour, 0.48 * size)
                left = 0.4 * (lot.leaves - tick) / (lot.leaves - lot.arrives)
                self._marks.bar(across - 0.43, across + 0.43, up - 0.5, 0.14, (0, 0, 0, 0.75))
                self._marks.bar(across - 0.4, across - 0.4 + 2 * left, up - 0.5, 0.08, colour)
        height = booth.hand[2]
        for dropped, x in booth.falling:
            share = max(0, tick - dropped) / pusher.FALL
            at = x, pusher.LANDING, height * (1 - share**2)
            self._solids.draw("coin", at, turned(60 * (1 - share), (1, 0, 0)))
        self._solids.draw("chute", booth.hand)
        if booth.is_loaded:
            self._solids.draw("coin", booth.hand, turned(60, (1, 0, 0)))
        colour = MINT if booth.is_loaded else faded(WHITE, 0.4)
        for radius in (0.46, 0.42):
            self._flat(self._under, "ring", (booth.x, pusher.LANDING, 0), radius, colour)


AnyRenderer: TypeAlias = ShyRenderer | TossRenderer | PusherRenderer


def renderer_for(parent: Node, round_: BoothRound, accessibility: Accessibility) -> AnyRenderer:
    booth = round_.field
    if isinstance(booth, shy.Shy):
        return ShyRenderer(parent, round_, booth, accessibility)
    if isinstance(booth, toss.Toss):
        return TossRenderer(parent, round_, booth, accessibility)
    return PusherRenderer(parent, round_, booth, accessibility)
