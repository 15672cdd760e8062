"""The sounds and banners that go with a round's events and its clock."""

from collections.abc import Sequence
from typing import assert_never

from cloverpit.core.fruit.minigames import Fate, Scored
from cloverpit.core.messages import msg
from cloverpit.games.fruit.view.minigames.banner import Banner
from cloverpit.games.fruit.view.minigames.events import Heard, Paid, Said
from cloverpit.games.fruit.view.minigames.field_round import WARNING, FieldRound
from cloverpit.games.fruit.view.minigames.fields.catcher import CatcherField
from cloverpit.games.fruit.view.minigames.fields.field import (
    Appeared,
    Bumped,
    Ended,
    Missed,
    Pushed,
)
from cloverpit.games.fruit.view.minigames.round import Round, RoundEvent
from cloverpit.graphics.palette import AMBER, CORAL, GOLD, IVORY, Colour
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import render, tr

FREQUENT_SOUNDS = tuple(
    f"fruit/field_{name}"
    for name in ("pop", "bump", "splat", "basket", "push", "whoosh", "knock", "clink", "coin")
)
_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)  # a streak climbs it, in semitones
_PHASE_BANNERS = {2: msg("Double points!"), 3: msg("Triple points!")}
_STREAK_ANNOUNCED_EVERY = 10
_LAST_SECONDS = 5
_WARNING_BEAT = 500  # ticks


class Announcer:
    def __init__(
        self, round_: Round, effects: SoundEffects, banner: Banner, prizes: Sequence[int]
    ) -> None:
        self._round, self._effects, self._banner = round_, effects, banner
        self._unwon = sorted(points for points in prizes if points > round_.state.score)
        self._tick = round_.tick
        self._was_sunk = False

    def announce(self, event: RoundEvent) -> None:
        match event:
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
            case Paid(_, _, scored, is_small):
                self._announce_score(scored, is_small)
            case Heard(sound, pitch, volume):
                self._play(sound, pitch, volume)
            case Said(words):
                self._say(render(words), GOLD)
            case _:
                assert_never(event)

    def follow_clock(self) -> None:
        rules, before, now = self._round.rules, self._tick, self._round.tick
        self._tick = now
        if rules.phase_number(now) != rules.phase_number(before):
            points, last = rules.phase(now).points, rules.phase(now) is rules.phases[-1]
            self._play("phase", pitch=1.122 if last else 1)
            banner = _PHASE_BANNERS.get(points, msg("×{factor} points!", factor=points))
            self._say(render(banner), CORAL if last else AMBER)
        elif not self._follow_target(before, now) and _beats(
            rules.duration - before, rules.duration - now, 1000, 1000 * _LAST_SECONDS
        ):
            self._play("count", volume=0.6)
        field = self._round.field
        sunk = isinstance(field, CatcherField) and not field.basket.is_open
        if sunk and not self._was_sunk:
            self._banner.show(tr("Move to bring the basket back"), IVORY, 2.6, 0.45, 2.5)
        self._was_sunk = sunk

    def _follow_target(self, before: int, now: int) -> bool:
        """Whether a change of target has the player's ear."""
        if not isinstance(self._round, FieldRound):
            return False
        schedule = self._round.schedule
        target = schedule.target(now)
        if target != schedule.target(before):
            self._play("target")
            return True
        if target is None or schedule.target_after(now) is None:
            return False
        if _beats(target.end - before, target.end - now, _WARNING_BEAT, WARNING):
            self._play("warning")
        return True

    def _announce_score(self, scored: Scored, is_small: bool) -> None:
        if scored.points < 0:
            self._play("wrong")
            return
        pitch = 2 ** (_SCALE[min(scored.streak, len(_SCALE)) - 1] / 12)
        self._play("gain", pitch, 0.35 if is_small else 1)
        if self._unwon and scored.score >= self._unwon[0]:
            self._play("prize")
            # Translators: the score has reached {points}, which wins a prize.
            self._say(tr("{points:d}: a prize!", points=self._unwon.pop(0)), GOLD)
        elif scored.streak % _STREAK_ANNOUNCED_EVERY == 0:
            self._say(tr("{streak:d} in a row!", streak=scored.streak), IVORY)

    def _say(self, words: str, colour: Colour) -> None:
        """Shows the banner high up, where it hides the least."""
        self._banner.show(words, colour, 6.25, 0.6, 1.3)

    def _play(self, name: str, pitch: float = 1.0, volume: float = 1.0) -> None:
        self._effects.play(f"fruit/field_{name}", pitch, volume)


def _beats(before: int, now: int, every: int, within: int) -> bool:
    """Whether the ticks left have just passed a multiple of `every`, in the last `within`."""
    return 0 < now <= within and (before - 1) // every != (now - 1) // every
