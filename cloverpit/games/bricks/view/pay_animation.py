"""The end of a spin: the cheer and the count, a change of speed, or the end of the run."""

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Readout
from cloverpit.core.bricks.events import Collected
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.pays import Match, value_of
from cloverpit.core.bricks.rules import REELS, BricksRules
from cloverpit.games.bricks.view import wording
from cloverpit.games.bricks.view.cabinet import BricksCabinet
from cloverpit.graphics.palette import CORAL
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import tr
from cloverpit.tween import Tween

_LINGER_SECONDS = 1.7  # the figure dances on this long, without holding up the next pull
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
        if not pay:
            self._effects.play("bricks/miss")
            return
        self.matches = collected.matches
        self._afterglow.start(_LINGER_SECONDS)
        self.news = wording.collected(collected, shown)
        cabinet.cheer.start(collected.matches)
        self._celebrate(collected, shown)
        yield 0.3
        steps, money, score = min(_COUNT_STEPS, pay), state.money, state.score
        for step in range(1, steps + 1):
            counted = pay * step // steps
            state.money, state.score = (
                money + rules.bets.coins_kept(money, counted),
                score + counted,
            )
            cabinet.show_meters(shown)
            self._effects.play("bricks/coin")
            yield _COUNT_STEP_SECONDS
        yield 0.2

    def speed_up(self, level: int, rules: BricksRules) -> None:
        self.news = wording.sped_up(level, rules)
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
        """A pay that does not beat what the spin cost gets no tune and no confetti."""
        rules, cabinet, bet = shown.rules, self._cabinet, shown.state.bet
        if collected.pay <= bet + shown.modifier.cost + collected.nudges * rules.nudges.cost:
            return
        best = rules.figures[rules.ranked[0]].value
        great = not collected.nudges and value_of(rules, collected.matches) >= best
        self._effects.play("bricks/victory")
        cabinet.bulbs.pattern = lamp.CHASE
        self._ambience.mood = Mood.CELEBRATING if great else Mood.CALM
        window = cabinet.layout.window
        for x in (window.rect.x0, window.rect.x1):
            cabinet.confetti.burst((x, window.y, window.rect.centre[1]), 36 if great else 14, 0.9)
