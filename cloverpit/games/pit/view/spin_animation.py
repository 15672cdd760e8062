"""One spin, from the reels' kick to the last coin."""

import random

from cloverpit.core.fixed import ONE
from cloverpit.core.pit.events import Spun
from cloverpit.core.pit.run import PitRun
from cloverpit.games.pit_cabinet.animations import CLUTCH_SECONDS, WinTier, cheer, start_reels
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text, number_text

_FIRST_STOP, _BETWEEN_STOPS = 0.6, 0.18
_BELL_SEMITONES = (0, 3, 5, 7, 10, 12, 15, 17)  # in the music's key
_COUNT_STEP_SECONDS = 0.045


def win_tier(spun: Spun, before: PitRun) -> WinTier:
    """Tiers are shares of the round's jackpot, so they keep pace with the debt and with mods."""
    jackpot = before.rules.economy.jackpot(before.state.round)
    if spun.jackpot:
        return WinTier.JACKPOT
    if spun.pay <= before.spin_cost:
        return WinTier.NONE
    if 3 * spun.pay >= jackpot:
        return WinTier.LARGE
    return WinTier.MEDIUM if 6 * spun.pay >= jackpot else WinTier.SMALL


class SpinAnimation:
    """It updates `shown` step by step, so that no meter reveals the result before the reels."""

    def __init__(
        self, cabinet: PitCabinet, ambience: Ambience, effects: SoundEffects, shown: PitRun
    ) -> None:
        self._cabinet = cabinet
        self._ambience = ambience
        self._effects = effects
        self._shown = shown

    def play(self, spun: Spun) -> Animation:
        tier = win_tier(spun, self._shown)
        yield CLUTCH_SECONDS
        self._take_stake(spun)
        yield from self._spin_reels(spun)
        yield from self._mark_groups(spun)
        self._cheer(spun, tier)
        yield from self._count_up(spun, steps=(3, 6, 12, 24, 50)[tier])
        if tier is WinTier.JACKPOT:
            yield from self._fireworks()

    def _take_stake(self, spun: Spun) -> None:
        state, cabinet = self._shown.state, self._cabinet
        state.money -= spun.cost
        state.last_pay = 0
        if state.free_spins:
            state.free_spins -= 1
        else:
            state.spins_left -= 1
        cabinet.banner.hide()

    def _spin_reels(self, spun: Spun) -> Animation:
        columns = dict(enumerate(zip(*spun.grid, strict=True)))
        return start_reels(self._cabinet, self._effects, columns, _FIRST_STOP, _BETWEEN_STOPS)

    def _mark_groups(self, spun: Spun) -> Animation:
        for index, group in enumerate(sorted(spun.groups, key=lambda group: group.pay)):
            self._cabinet.mark(group)
            self._shown.state.last_pay += group.pay
            semitones = _BELL_SEMITONES[min(index, len(_BELL_SEMITONES) - 1)]
            self._effects.play("win_line", pitch=2 ** (semitones / 12))
            yield max(0.13, 0.38 * 0.8**index)
        self._shown.state.last_pay = spun.pay

    def _cheer(self, spun: Spun, tier: WinTier) -> None:
        cabinet = self._cabinet
        cheer(cabinet, self._effects, tier, spun.pay, spun.groups)
        cabinet.tray.pour((0, 0, 4, 14, 50)[tier])
        if tier is WinTier.JACKPOT:
            self._ambience.mood = Mood.CELEBRATING
        if words := self._banner_words(spun, tier):
            cabinet.banner.show(cabinet.typesetter, *words)

    def _banner_words(self, spun: Spun, tier: WinTier) -> tuple[str, str] | None:
        """For a large win, and wherever the groups' pays do not add up to what is paid."""
        headline = render(tier.headline or "")
        marked = sum(group.pay for group in spun.groups)
        if spun.pay != marked and self._shown.state.dials.payout_tuning != ONE:
            return headline or tr("PAY TUNED"), f"{money_text(marked)} › {money_text(spun.pay)}"
        if spun.pay != marked:
            factor = float(self._shown.modifiers.multiplier)
            return headline or tr("WIN"), f"{money_text(marked)} × {number_text(factor, 'g')}"
        if headline:
            return headline, money_text(spun.pay)
        return (tr("REFUND"), money_text(spun.refund)) if spun.refund else None

    def _count_up(self, spun: Spun, steps: int) -> Animation:
        state = self._shown.state
        start, gain = state.money, spun.money - state.money
        steps = min(steps, gain)
        for step in range(1, steps + 1):
            state.money = start + gain * step // steps
            self._effects.play("count", pitch=1 + 0.3 * step / steps)
            if spun.jackpot:  # a golden rain, over the whole room
                self._cabinet.sparks.burst((random.uniform(-1.5, 1.5), 0, 2.3), 7, 0.5)
            yield _COUNT_STEP_SECONDS

    def _fireworks(self) -> Animation:
        for bulb in self._cabinet.layout.bulbs[::5]:
            self._cabinet.sparks.burst(bulb, 30, 1.3)
            yield 0.25
