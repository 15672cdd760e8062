"""The end of a spin: the cheer and the count, a change of speed, or the end of the run."""

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Message
from cloverpit.core.bricks.events import Collected
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.pays import Match, value_of
from cloverpit.core.bricks.rules import REELS, BricksRules
from cloverpit.core.bricks.wording import speed_text
from cloverpit.core.fixed import decimal_text, percent_text
from cloverpit.games.bricks.view.cabinet import BricksCabinet
from cloverpit.games.bricks.view.messages import names
from cloverpit.graphics.palette import CORAL, MINT
from cloverpit.scene.motion import Afterglow, Animation
from cloverpit.scene.room import Ambience, Mood
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.numbers import money_text

_LINGER_SECONDS = 1.7  # the figure dances on this long, without holding up the next pull
_COUNT_STEPS, _COUNT_STEP_SECONDS = 12, 0.06


class PayAnimation:
    def __init__(
        self,
        cabinet: BricksCabinet,
        effects: SoundEffects,
        ambience: Ambience,
        afterglow: Afterglow,
    ) -> None:
        self.matches: tuple[Match, ...] = ()  # that are being cheered
        self.news: Message | None = None  # in place of the next step
        self._cabinet = cabinet
        self._effects = effects
        self._ambience = ambience
        self._afterglow = afterglow

    def collect(self, collected: Collected, shown: BricksMachine) -> Animation:
        """It moves `shown` along, so that the meters count up."""
        cabinet, rules, state, pay = self._cabinet, shown.rules, shown.state, collected.pay
        cabinet.buttons["collect"].press()
        if not pay:
            self._effects.play("bricks/miss")
            return
        self.matches = collected.matches
        self._afterglow.light(_LINGER_SECONDS)
        headline = f"{names(rules, collected.matches)}  +{money_text(pay)}"
        self.news = Message(headline, _sum_text(collected, shown), MINT)
        cabinet.cheer.start(collected.matches)
        self._applaud(collected, shown)
        yield 0.3
        steps, money, score = min(_COUNT_STEPS, pay), state.money, state.score
        for step in range(1, steps + 1):
            counted = pay * step // steps
            state.money, state.score = (
                money + rules.bets.coins_kept(money, counted),
                score + counted,
            )
            cabinet.read_out(shown)
            self._effects.play("bricks/coin")
            yield _COUNT_STEP_SECONDS
        yield 0.2

    def speed_up(self, level: int, rules: BricksRules) -> None:
        speed = speed_text(rules.speed, level)
        self.news = Message(f"Level {level + 1}!", f"The reels now run at {speed} speed")
        self._effects.play("bricks/speed_up")

    def fall_apart(self) -> Animation:
        self.end()
        self.news = Message("Out of coins", "", CORAL)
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
        self._afterglow.put_out()
        self._cabinet.cheer.stop()

    def _applaud(self, collected: Collected, shown: BricksMachine) -> None:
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


def _sum_text(collected: Collected, shown: BricksMachine) -> str:
    rules, bonus = shown.rules, shown.modifier.bonus
    terms = [f"Bet {shown.state.bet} × {decimal_text(value_of(rules, collected.matches))}"]
    if bonus:
        terms.append(f"plus {percent_text(bonus)} for {shown.modifier.name}")
    if collected.nudges:
        terms.append(f"less {percent_text(collected.nudges * rules.nudges.share)} for nudges")
    if rules.bets.coins_kept(shown.state.money, collected.pay) < collected.pay:
        return f"{', '.join(terms)}. Your purse is full"
    return ", ".join(terms)
