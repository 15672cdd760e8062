"""The sign on top of each cabinet that has stages, which counts the stars earned at it."""

from cloverpit.cabinet.parts.plates import plate
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, add_light, sprite, upright
from cloverpit.graphics.palette import BRASS, GOLD, INK, IVORY, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.stage import Stage
from cloverpit.session import Session
from cloverpit.text.messages import tr

_WIDTH, _HEIGHT = 0.56, 0.17  # metres
_RISE, _SUNK, _SET_BACK = 0.03, 0.16, 0.12
_ASIDE = 0.38  # the score board stands on its left
_DENSITY = 420  # of its text, in pixels a metre


class StarSigns:
    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self._session = stage, session
        self._signs: dict[str, Node] = {}
        self._shown: dict[str, tuple[int, int]] = {}

    def update(self, game: str) -> None:
        """Only for a cabinet that is built, as counting its stars reads its rules."""
        if (history := self._session.stage_histories.get(game)) is None:
            return
        if self._shown.get(game) != (standing := (self._session.loads, len(history))):
            self._shown[game] = standing
            if game in self._signs:
                self._signs[game].remove_node()
            stars = self._session.stars
            self._signs[game] = self._build(game, stars.at(game), stars.most_at(game))

    def _build(self, game: str, earned: int, most: int) -> Node:
        body = self._stage.layout.bodies[game].rect
        sign = self._stage.piece(game).decals.attach_new_node("stars")
        sign.set_pos(body.centre[0] + _ASIDE, _SET_BACK, body.y1 + _RISE + _HEIGHT / 2)
        if not most:
            return sign
        foot = -_HEIGHT / 2 - _RISE - _SUNK
        posts = [upright((x - 0.008, foot, x + 0.008, 0), BRASS) for x in (-0.19, 0.19)]
        Quads(sign, posts, textures.solid())
        plate(
            sign, Rect.around(0, 0, _WIDTH, _HEIGHT), INK, GOLD if earned >= most else BRASS, 0.04
        )
        at = (0.09 - _WIDTH / 2, 0, 0.012)
        if earned:
            add_light(
                sprite(sign, textures.glow(), at, 0.4 + 0.4 * earned / most, faded(GOLD, 0.6))
            )
        sprite(sign, textures.award_star(), at, 0.23, GOLD if earned else (0.5, 0.42, 0.26, 1))
        text = tr("{reached:money} / {need:money}", reached=earned, need=most)
        style = Style(Face.DISPLAY, 0.115, IVORY)
        Label(sign, Typesetter(_DENSITY), text, style, Align.CENTRE, 0.32).node.set_x(0.09)
        return sign
