"""The end of a spin: the cheer and the count, a power, a toll, a level, or the end of the run."""

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Readout
from cloverpit.core.bricks.events import Collected
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.pays import Match
from cloverpit.core.bricks.rules import REELS
from cloverpit.games.bricks.view import wording
from cloverpit.games.bricks.view.cabinet import BricksCabinet
from cloverpit.games.bricks.view.colours import PRINT, YELLOW
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Quads, sprite, upright
from cloverpit.graphics.palette import CORAL
from cloverpit.graphics.text import Align, Label, Style
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text
from cloverpit.tween import Tween

_LINGER_SECONDS = 1.7  # the figure dances on this long, without holding up the next pull
_FLIGHT_SECONDS = 0.5
_COUNT_STEPS, _COUNT_STEP_SECONDS = 12, 0.06


class PayAnimation:
    def __init__(
        self,
        cabinet: BricksCabinet,
        effects: SoundEffects,
        ambience: Ambience,
        afterglow: Tween,
    ) -> None:
        self.matches: tuple[Match, ...] = ()  # that are being cheered
        self.news: Readout | None = None  # shown in place of the next step
        self._cabinet = cabinet
        self._effects = effects
        self._ambience = ambience
        self._afterglow = afterglow

    def collect(self, collected: Collected, shown: BricksMachine) -> Animation:
        """It updates `shown` step by step, so that the meters count up."""
        cabinet, rules, state, pay = self._cabinet, shown.rules, shown.state, collected.pay
        cabinet.buttons["collect"].press()
        if not collected.matches:
            self._effects.play("bricks/miss")
            return
        self.matches = collected.matches
        self._afterglow.start(_LINGER_SECONDS)
        self.news = wording.collected(collected, shown)
        cabinet.cheer.start(collected.matches)
        self._celebrate(collected, shown)
        yield 0.3
        total = pay + collected.bounty
        steps, money, score = min(_COUNT_STEPS, total), state.money, state.score
        for step in range(1, steps + 1):
            state.money = money + rules.bets.coins_kept(money, pay * step // steps)
            state.score = score + total * step // steps
            cabinet.show_meters(shown)
            self._effects.play("bricks/coin")
            yield _COUNT_STEP_SECONDS
        yield 0.2

    def lend(self, hero: str, shown: BricksMachine) -> Animation:
        """The hero's head flies to its key."""
        cabinet = self._cabinet
        picture, key = cabinet.pictures(f"bricks/head_{hero}"), cabinet.keys[hero]
        head = sprite(cabinet.floaters.node, picture, (0, 0, 0), 0.2)
        cabinet.floaters.send(head, cabinet.layout.window.centre, key.panel.centre, _FLIGHT_SECONDS)
        self.news = wording.lent(hero, shown.rules)
        self._effects.play("bricks/power")
        yield _FLIGHT_SECONDS

    def take_toll(self, due: int, shown: BricksMachine) -> Animation:
        state, money = shown.state, shown.state.money
        self.news = wording.toll(due, money)
        self._afterglow.start(_LINGER_SECONDS)
        self._effects.play("bricks/toll")
        for step in range(1, _COUNT_STEPS + 1):
            state.money = money - min(due, money) * step // _COUNT_STEPS
            self._cabinet.show_meters(shown)
            yield _COUNT_STEP_SECONDS
        yield 0.2 if state.money else 1.0

    def speed_up(self, after: BricksMachine) -> None:
        self.news = wording.sped_up(after)
        self._effects.play("bricks/speed_up")

    def fall_apart(self) -> Animation:
        self.end()
        self.news = Readout(tr("Out of coins"), "", CORAL)
        self._effects.play("bricks/tumble")
        layout = self._cabinet.layout
        for reel in range(REELS):
            for column in (-1, 0, 1):
                x, z = layout.cell(reel, column).centre
                self._cabinet.confetti.burst((x, layout.window.y, z), 7, 0.22)
            yield 0.15
        yield 0.5
        self.news = None

    def end(self) -> None:
        self.matches, self.news = (), None
        self._afterglow.finish()
        self._cabinet.cheer.stop()

    def _celebrate(self, collected: Collected, shown: BricksMachine) -> None:
        """Every win has the tune and confetti. A bounty with no nudge has the whole room."""
        cabinet = self._cabinet
        best = shown.richest_hero in {match.figure for match in collected.matches}
        great = not collected.nudges and (best or bool(collected.bounty))
        if collected.bounty:
            self._send_bounty(collected)
        self._effects.play("bricks/victory")
        cabinet.bulbs.pattern = lamp.CHASE
        self._ambience.mood = Mood.CELEBRATING if great else Mood.CALM
        window = cabinet.layout.window
        for x in (window.rect.x0, window.rect.x1):
            cabinet.confetti.burst((x, window.y, window.rect.centre[1]), 36 if great else 14, 0.9)

    def _send_bounty(self, collected: Collected) -> None:
        """It flies from the poster to the score."""
        cabinet, heroes = self._cabinet, {match.figure for match in collected.matches}
        tile = next(
            tile for tile in cabinet.wing.tiles if tile.poster and tile.poster.hero in heroes
        )
        words, style = f"+{money_text(collected.bounty)}", Style(Face.DISPLAY, 0.11, YELLOW)
        node = cabinet.floaters.node.attach_new_node("bounty")
        Quads(node, upright((-0.11, -0.06, 0.11, 0.06), PRINT), textures.solid())
        Label(node, cabinet.typesetter, words, style, Align.CENTRE, 0.2)
        score = cabinet.layout.meters["score"].centre
        cabinet.floaters.send(node, tile.panel.centre, score, 2 * _FLIGHT_SECONDS, linger=0.3)
        cabinet.confetti.burst(tile.panel.centre, 12, 0.5)
