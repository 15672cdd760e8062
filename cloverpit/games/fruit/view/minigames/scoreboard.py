"""The boards on the awning: score and prizes, phase, the target or the rack, and clock."""

import math
from collections.abc import Sequence

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import MinigameKind
from cloverpit.core.fruit.minigames.schedule import Schedule
from cloverpit.core.messages import msg
from cloverpit.games.fruit.view.minigames.booths.round import BoothRound
from cloverpit.games.fruit.view.minigames.field_round import WARNING
from cloverpit.games.fruit.view.minigames.particles import WOBBLE_SECONDS, pop, wobble
from cloverpit.games.fruit.view.minigames.rounds import AnyRound
from cloverpit.games.fruit.view.minigames.sprites import SpriteBatch
from cloverpit.graphics import shaders
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import AMBER, CORAL, GOLD, IVORY, MINT, WHITE, Colour, faded
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import number_text
from cloverpit.tween import Tween

_LINE = 7.52  # the boards' middle
_DISC = (0.0, 7.32)
_UNLIT: Colour = (0.2, 0.29, 0.38, 1)
_UNWON: Colour = (0.45, 0.56, 0.66, 1)
_PHASE_COLOURS = (MINT, AMBER, CORAL)
_GAUGE, _CLOCK = (-4.0, -2.6), (2.5, 4.35)
_PIPS = 20
_CAPTIONS = {
    MinigameKind.COCONUT_SHY: msg("BALLS"),
    MinigameKind.COIN_PUSHER: msg("COINS"),
    MinigameKind.RING_TOSS: msg("RINGS"),
}
_FIGURE, _CAPTION = Style(Face.DISPLAY, 0.5, WHITE), Style(Face.DISPLAY, 0.28, IVORY)


class Scoreboard:
    def __init__(
        self,
        parent: Node,
        typesetter: Typesetter,
        round_: AnyRound,
        prizes: Sequence[int],
        accessibility: Accessibility,
    ) -> None:
        self._round, self._prizes, self._accessibility = round_, prizes, accessibility
        awning = SpriteBatch(parent, 1)
        awning.draw("awning", 0, 0)
        awning.flush()
        awning.node.set_shader(shaders.untinted())
        self._batch = SpriteBatch(parent, 60)

        def label(x: float, text: str, style: Style, width: float) -> Label:
            made = Label(parent, typesetter, text, style, Align.CENTRE, width)
            made.node.set_pos(x, 0, _LINE)
            return made

        self._score = label(-4.6, "", _FIGURE.tinted(GOLD), 0.95)
        self._time = label(4.77, "", _FIGURE, 0.62)
        self._phase = label(-1.35, "", _CAPTION, 1.25)
        caption = render(_CAPTIONS.get(round_.state.game, msg("COMING UP")))
        self._next = label(1.35, caption, _CAPTION, 1.25)
        self._next_text = tr_in("the next target fruit", "NEXT")
        self._last_text = tr_in("the last target fruit", "LAST ONE")
        self._phase_texts = [
            tr("POINTS ×{factor}", factor=phase.points) for phase in round_.rules.phases
        ]
        self._shown_score = float(round_.state.score)
        self._last_score, self._wobble = round_.state.score, Tween(WOBBLE_SECONDS)

    def update(self, dt: float) -> None:
        self._draw_score(dt)
        self._draw_clock()
        if isinstance(self._round, BoothRound):
            held, coming = divmod(self._round.minigame.judge.stock(self._round.tick), ONE)
            self._draw_pips(coming / ONE, GOLD)
            self._batch.figures(str(held), *_DISC, 0.75, WHITE if held else CORAL)
        elif self._round.schedule.targets:
            self._draw_target(self._round.schedule)
        elif drop := self._round.next_drop:
            self._batch.draw(drop.fruit, *_DISC, 0.85)
        self._batch.flush()

    def _draw_score(self, dt: float) -> None:
        batch, score = self._batch, self._round.state.score
        self._wobble.update(dt)
        if score != self._last_score:
            self._last_score = score
            self._wobble.start()
        self._shown_score = approach(self._shown_score, score, 16, dt)
        self._score.write(number_text(round(self._shown_score), "d"))
        if not self._accessibility.reduced_motion:
            self._score.node.set_scale(1 + 0.2 * wobble(self._wobble.elapsed))
        if not self._prizes:
            return
        left, right = _GAUGE
        reach = (right - left) / max(1, *self._prizes)
        batch.bar(left, right, _LINE, 0.13, _UNLIT)
        batch.bar(left, min(right, left + self._shown_score * reach), _LINE, 0.13, GOLD)
        for points in self._prizes:
            batch.draw(
                "star", left + points * reach, _LINE, 0.44, GOLD if score >= points else _UNWON
            )

    def _draw_clock(self) -> None:
        rules, tick, (left, right) = self._round.rules, self._round.tick, _CLOCK
        colour = _PHASE_COLOURS[min(rules.phase_number(tick), len(_PHASE_COLOURS) - 1)]
        self._time.write(number_text(math.ceil((rules.duration - tick) / 1000)))
        self._time.node.set_color_scale(colour)
        self._phase.write(self._phase_texts[rules.phase_number(tick)])
        self._phase.node.set_color_scale(colour if rules.phase_number(tick) else WHITE)
        reach = (right - left) / rules.duration
        self._batch.bar(left, right, _LINE, 0.2, _UNLIT)
        self._batch.bar(left, right - tick * reach, _LINE, 0.2, colour)
        for phase in rules.phases[1:]:
            x = left + phase.time_left * reach
            self._batch.bar(x - 0.015, x + 0.015, _LINE, 0.32, IVORY)

    def _draw_pips(self, share: float, lit: Colour) -> None:
        for pip in range(_PIPS):
            turn, colour = (
                math.tau * pip / _PIPS,
                lit if pip < _PIPS * share else faded(_UNLIT, 0.8),
            )
            x, z = 0.49 * math.sin(turn), _DISC[1] + 0.49 * math.cos(turn)
            self._batch.draw("disc", x, z, 0.085, colour)

    def _draw_target(self, schedule: Schedule) -> None:
        batch, tick = self._batch, self._round.tick
        target, coming = schedule.target(tick), schedule.target_after(tick)
        if target is None:
            return
        still, left = self._accessibility.reduced_motion, target.end - tick
        warning = coming is not None and left <= WARNING
        self._draw_pips(left / (target.end - target.start), CORAL if warning else GOLD)
        size = 1.0 if still or not target.start else pop((tick - target.start) / 1000)
        rattle = 12 * math.sin(tick / 28) if warning and not still else 0.0
        batch.draw(target.fruit, *_DISC, 0.8 * size, angle=rattle)
        self._next.write(self._next_text if coming else self._last_text)
        self._next.node.set_x(1.02 if coming else 1.35)
        if coming:
            swell = 0.25 * abs(math.sin(math.pi * left / 500)) if warning and not still else 0.0
            batch.draw(coming.fruit, 1.68, _LINE, 0.54 + swell)
