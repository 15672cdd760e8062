"""Draws one round, back to front: backdrop, field, sight, particles, scoreboard and banner."""

from collections.abc import Sequence

from panda3d.core import Texture, TransparencyAttrib

from cloverpit.games.fruit.view.minigames.banner import Banner
from cloverpit.games.fruit.view.minigames.booths.renderers import AnyRenderer, renderer_for
from cloverpit.games.fruit.view.minigames.booths.round import BoothRound
from cloverpit.games.fruit.view.minigames.events import Heard, Paid, Said
from cloverpit.games.fruit.view.minigames.field_renderer import FieldRenderer
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH, HEIGHT
from cloverpit.games.fruit.view.minigames.particles import BAD, GOOD, Particles
from cloverpit.games.fruit.view.minigames.round import RoundEvent
from cloverpit.games.fruit.view.minigames.rounds import AnyRound
from cloverpit.games.fruit.view.minigames.scoreboard import Scoreboard
from cloverpit.games.fruit.view.minigames.sight import Aim, Sight
from cloverpit.games.fruit.view.minigames.sprites import SpriteBatch
from cloverpit.graphics import shaders
from cloverpit.graphics.mesh import Node, Quads, set_shown, upright
from cloverpit.graphics.palette import GOLD
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import Accessibility


class RoundRenderer:
    def __init__(
        self,
        parent: Node,
        round_: AnyRound,
        backdrop: Texture,
        typesetter: Typesetter,
        prizes: Sequence[int],
        accessibility: Accessibility,
    ) -> None:
        self.node = parent.attach_new_node("round")
        self._round = round_
        background = Quads(self.node, upright((-HALF_WIDTH, 0, HALF_WIDTH, HEIGHT)), backdrop).node
        background.set_shader(shaders.untinted())
        background.set_transparency(TransparencyAttrib.M_none)
        self._particles = Particles(accessibility)
        field = self.node.attach_new_node("play")
        self._over = SpriteBatch(self.node, 140)
        self.field_renderer: FieldRenderer | AnyRenderer
        self._sight: Sight | None = None
        if isinstance(round_, BoothRound):
            self.field_renderer = renderer_for(field, round_, accessibility)
        else:
            self.field_renderer = FieldRenderer(field, round_, self._particles, accessibility)
            self._sight = Sight(round_.field, self.field_renderer, self._over)
        self._scoreboard = Scoreboard(self.node, typesetter, round_, prizes, accessibility)
        self.banner = Banner(self.node, typesetter, accessibility)

    def show(self, event: RoundEvent) -> None:
        if isinstance(event, Paid):
            self._pay(event)
        if isinstance(self.field_renderer, FieldRenderer) and not isinstance(event, Heard | Said):
            self.field_renderer.show(event)

    def draw(self, dt: float, aim: Aim, in_play: bool = True) -> None:
        self._particles.now += dt
        if isinstance(self.field_renderer, FieldRenderer):
            self.field_renderer.draw(in_play, self._over)
        else:
            self.field_renderer.draw(in_play)
        if self._sight:
            self._sight.draw(aim, dt)
        self._particles.draw_over(self._over)
        self._over.flush()
        self._scoreboard.update(dt)
        self.banner.update(dt)

    def cover(self, covered: bool) -> None:
        for node in (self.field_renderer.node, self._over.node):
            set_shown(node, not covered)

    def _pay(self, paid: Paid) -> None:
        x, z, scored, is_small = paid
        particles, phase = self._particles, self._round.rules.phase_number(self._round.tick)
        if is_small:
            particles.score(scored.points, x, z - 0.8, 0.42)
            return
        particles.score(scored.points, x, z + 0.5, 0.72 + 0.1 * min(phase, 2))
        particles.ring(x, z, 2.0, GOOD if scored.points > 0 else BAD)
        if scored.points > 0:
            particles.spray("star", x, z, GOLD, 5)
