"""The fairground caller: the sounds and the words that go with a round."""

from collections.abc import Sequence

from cloverpit.core.fruit.minigames import Fate, Scored
from cloverpit.games.fruit.view.minigames.banner import Banner
from cloverpit.games.fruit.view.minigames.fields.catcher import CatcherField
from cloverpit.games.fruit.view.minigames.fields.field import Bumped, Ended, Missed, Pushed
from cloverpit.games.fruit.view.minigames.round import WARNING, Appeared, News, Paid, Round
from cloverpit.graphics.palette import AMBER, CORAL, GOLD, IVORY, Colour
from cloverpit.scene.sound import SoundEffects

FREQUENT = tuple(f"fruit/field_{name}" for name in ("pop", "bump", "splat", "basket", "push"))
_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)  # a streak climbs it, in semitones
_TIMES = {2: "Double", 3: "Triple"}
_STREAK_CALLED_EVERY = 10
_LAST_SECONDS = 5
_WARNING_BEAT = 500  # ticks


class Caller:
    def __init__(
        self, played: Round, effects: SoundEffects, banner: Banner, prizes: Sequence[int]
    ) -> None:
        self._round, self._effects, self._banner = played, effects, banner
        self._unwon = sorted(points for points in prizes if points > played.state.score)
        self._tick = played.tick
        self._was_dozing = False

    def hear(self, news: News) -> None:
        match news:
            case Appeared():
                self._play("pop")
            case Bumped(_, force):
                self._play("bump", volume=min(1.0, force / 5))
            case Pushed():
                self._play("push")
            case Missed():
                self._play("push", pitch=1.5, volume=0.4)
            case Ended(_, Fate.BONUS_BASKET, _):
                self._play("prize", pitch=1.335)
            case Ended(_, fate, basket):
                self._play(
                    "basket" if basket else "splat",
                    volume=1 if basket or fate is Fate.CLICKED else 0.45,
                )
            case Paid(_, scored):
                self._call_score(scored)

    def follow_clock(self) -> None:
        rules, schedule = self._round.rules, self._round.schedule
        before, now = self._tick, self._round.tick
        self._tick = now
        target = schedule.target(now)
        if rules.phase_number(now) != rules.phase_number(before):
            points, last = rules.phase(now).points, rules.phase(now) is rules.phases[-1]
            self._play("phase", pitch=1.122 if last else 1)
            self._say(f"{_TIMES.get(points, f'×{points}')} points!", CORAL if last else AMBER)
        elif target != schedule.target(before):
            self._play("target")
        elif target and schedule.target_after(now):
            if _beats(target.end - before, target.end - now, _WARNING_BEAT, WARNING):
                self._play("warning")
        elif _beats(rules.duration - before, rules.duration - now, 1000, 1000 * _LAST_SECONDS):
            self._play("count", volume=0.6)
        field = self._round.field
        dozing = isinstance(field, CatcherField) and not field.basket.is_open
        if dozing and not self._was_dozing:
            self._banner.show("Move to bring the basket back", IVORY, 2.6, 0.45, 2.5)
        self._was_dozing = dozing

    def _call_score(self, scored: Scored) -> None:
        if scored.points < 0:
            self._play("wrong")
            return
        self._play("gain", pitch=2 ** (_SCALE[min(scored.streak, len(_SCALE)) - 1] / 12))
        if self._unwon and scored.score >= self._unwon[0]:
            self._play("prize")
            self._say(f"{self._unwon.pop(0)}: a prize!", GOLD)
        elif scored.streak % _STREAK_CALLED_EVERY == 0:
            self._say(f"{scored.streak} in a row!", IVORY)

    def _say(self, words: str, colour: Colour) -> None:
        """High up, where it hides the least."""
        self._banner.show(words, colour, 6.25, 0.6, 1.3)

    def _play(self, name: str, pitch: float = 1.0, volume: float = 1.0) -> None:
        self._effects.play(f"fruit/field_{name}", pitch, volume)


def _beats(before: int, now: int, every: int, within: int) -> bool:
    """Whether a count of ticks left has just come down to one of its last beats."""
    return 0 < now <= within and (before - 1) // every != (now - 1) // every
