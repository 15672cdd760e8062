"""The counting of a pay: each group, then each charm that it sets off, while the total climbs."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from cloverpit.cabinet.parts import lamp
from cloverpit.core.descent.events import Bitten, Counted, Fired, Shattered
from cloverpit.core.descent.pay import Pay, Step
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.text import fired_text, step_picture, step_text
from cloverpit.games.descent.remarks import is_record
from cloverpit.games.descent.view.boss_cradle import HAND
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.games.descent.view.tricks import BITING, hazard_cells
from cloverpit.games.pit_cabinet.animations import WinTier, cheer
from cloverpit.graphics.palette import AMBER, CORAL, GOLD, MINT, Colour
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import money_text

_SEMITONES = (0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24)  # in the music's key
_SKY, _FLAME = (0.45, 0.85, 1.0, 1), (1.0, 0.5, 0.75, 1)
_COLOURS = {"group": GOLD, "add": _SKY, "percent": MINT, "multiply": _FLAME, "repeat": AMBER}
_MAX_STEPS_SECONDS = 3.6  # with the money's count after them, a whole pay takes under five
_SHORTEST_PAUSE = 0.04  # quicker steps are shown several at a time
_LIGHTS = {WinTier.SMALL: lamp.RUNNING, WinTier.MEDIUM: lamp.BLINK, WinTier.LARGE: lamp.CHASE}
_MAX_MARKED = 16  # groups; more would only hide the reels
_MAX_TAGGED = 3  # with more groups, only the one being counted shows its pay
_COUNT_STEP_SECONDS = 0.04


def win_tier(pay: int, debt: int) -> WinTier:
    """Tiers are shares of the floor's debt, so they keep pace with the run."""
    shares = ((WinTier.JACKPOT, 1), (WinTier.LARGE, 2), (WinTier.MEDIUM, 4), (WinTier.SMALL, 10))
    return next((tier for tier, share in shares if pay * share >= max(1, debt)), WinTier.NONE)


def count(counted: Counted, parts: DescentParts, shown: ShownRun) -> Animation:
    pay, cabinet = counted.pay, parts.cabinet
    shown.state.phase, shown.win = Phase.READY, 0
    cabinet.marks.clear()
    brought = Counter[int]()  # by each slot of the shelf
    owed = 0.0
    for index, (step, pause) in enumerate(zip(pay.steps, pauses(pay.steps), strict=True)):
        change, shown.win, owed = step.total - shown.win, step.total, owed + pause
        if (slot := step.source.slot) is not None:
            brought[slot] += change
            parts.case.note(slot, f"{'+' * (brought[slot] >= 0)}{money_text(brought[slot])}")
        if step.kind == "group" and len(cabinet.marks.groups) < _MAX_MARKED:
            if len(pay.groups) > _MAX_TAGGED:
                cabinet.marks.drop_tags()
            cabinet.mark(pay.groups[step.group or 0], shown.state.drums.grid)
        if owed >= _SHORTEST_PAUSE:
            _show_step(pay, index, change, parts, shown)
            yield owed
            owed = 0
    shown.win, shown.state.last_pay = pay.total, pay
    if len(pay.groups) > _MAX_TAGGED:
        cabinet.marks.drop_tags()
    tier = win_tier(pay.total, shown.debt)
    _cheer(pay, tier, parts)
    if is_record(pay.total, shown.state.best_pay, shown.debt):
        parts.camera.shake()
        parts.effects.play("descent/toll", pitch=1.5, volume=0.7)
        x, y, z = cabinet.layout.window.centre
        parts.float_text(tr("Record!"), GOLD, (x, y, z), (x, y, z + 0.12), 1.2)
    yield from count_money(counted.money, (3, 5, 9, 16, 28)[tier], parts, shown)
    shown.unpaid = False


def count_money(money: int, steps: int, parts: DescentParts, shown: ShownRun) -> Animation:
    start, gain = shown.state.money, money - shown.state.money
    steps = min(steps, abs(gain))
    for step in range(1, steps + 1):
        shown.state.money = start + gain * step // steps
        parts.effects.play("count", pitch=1 + 0.3 * step / steps * (1 if gain > 0 else -1))
        yield _COUNT_STEP_SECONDS


def pauses(steps: Sequence[Step]) -> list[float]:
    """Steps speed up, but the last few that apply to the whole spin are slow again."""
    closing = [step.group is None and at >= len(steps) - 6 for at, step in enumerate(steps)]
    early = [max(0.1, 0.36 * 0.86**at) * (not slow) for at, slow in enumerate(closing)]
    squeeze = min(1.0, (_MAX_STEPS_SECONDS - 0.3 * sum(closing)) / max(0.1, sum(early)))
    return [0.3 if slow else squeeze * pause for slow, pause in zip(closing, early, strict=True)]


def _show_step(pay: Pay, index: int, change: int, parts: DescentParts, shown: ShownRun) -> None:
    step, cabinet, rules = pay.steps[index], parts.cabinet, shown.run.rules
    who, what = map(render, step_text(rules, pay, step))
    colour = CORAL if change < 0 else _COLOURS[step.kind]
    parts.sum_panel.show(step_picture(rules, pay, step), who, what, colour, money_text(step.total))
    rung = index * len(_SEMITONES) // max(len(pay.steps), len(_SEMITONES))
    pitch = 2 ** (_SEMITONES[rung] / 12)
    tier = win_tier(step.total, shown.debt)
    if tier is not WinTier.NONE:
        cabinet.bulbs.pattern = _LIGHTS.get(tier, lamp.CHASE)
    if len(pay.groups) > _MAX_TAGGED and step.group is None:
        cabinet.marks.drop_tags()
    if step.kind == "group":
        parts.effects.play("win_line", pitch=pitch, volume=0.8)
        return
    whole = step.group is None and step.kind in ("multiply", "repeat")
    sound = "curse" if change < 0 else "multiply" if whole else "charm"
    parts.effects.play(f"descent/{sound}", pitch=pitch if sound == "charm" else 1)
    _fire(step.source, what, colour, cabinet.layout.meters["win"].centre, parts)
    if whole and change > 0:
        cabinet.sparks.burst(cabinet.layout.meters["win"].centre, 8 + 6 * tier, 0.7 + 0.15 * tier)


def _fire(source: Source, text: str, colour: Colour, to: Point | None, parts: DescentParts) -> None:
    if source.slot is not None:
        start = parts.case.centre_of(source.slot)
        parts.case.fire(source.slot, colour)
    elif source.origin == "boss":
        start = HAND
    elif source.origin in ("house", "stake"):
        start = parts.layout.mouth
        parts.collector.flare()
    else:
        start = parts.cabinet.layout.window.centre
    x, y, z = start = (start[0], start[1], start[2] + 0.07)
    parts.float_text(text, colour, start, to or (x, y, z + 0.1))


def _cheer(pay: Pay, tier: WinTier, parts: DescentParts) -> None:
    cabinet = parts.cabinet
    cheer(cabinet, parts.effects, tier, pay.total, pay.groups)
    cabinet.tray.pour((0, 0, 3, 8, 20)[tier])
    if headline := tier.headline:
        parts.sum_panel.hide()
        cabinet.banner.show(cabinet.typesetter, headline, money_text(pay.total))
    if tier is WinTier.JACKPOT:
        parts.ambience.mood = Mood.CELEBRATING


def bite(bitten: Bitten, parts: DescentParts, shown: ShownRun) -> Animation:
    parts.cabinet.marks.outline(hazard_cells(shown.run), BITING)
    parts.effects.play("descent/curse")
    text, window = tr("Debt +{amount:money}", amount=bitten.amount), parts.cabinet.layout.window
    parts.float_text(text, CORAL, window.centre, parts.layout.debt.centre, 0.9)
    yield 0.85
    shown.debt = bitten.debt
    parts.collector.flare()


def react(fired: Fired, parts: DescentParts, shown: ShownRun) -> Animation:
    meters, state = parts.cabinet.layout.meters, shown.state
    places = {"money": meters["money"], "spins": meters["spins"], "debt": parts.layout.debt}
    to = places[fired.what].centre if fired.what in places else None
    harms = fired.what == "debt" or fired.amount < 0
    parts.effects.play("descent/curse" if harms else "descent/charm", pitch=1 if harms else 1.5)
    _fire(fired.source, render(fired_text(fired)), CORAL if harms else MINT, to, parts)
    yield 0.25
    match fired.what:
        case "money":
            state.money = fired.now
        case "debt":
            shown.debt = fired.now
        case "charges":
            state.charges = fired.now
        case "spins":
            state.spins_left = fired.now
        case "level":
            pass  # the case shows it once the animation ends
        case _:
            assert_never(fired.what)


def shatter(shattered: Shattered, parts: DescentParts, _: ShownRun) -> Animation:
    parts.effects.play("effect_end")
    text = tr_in("a charm has broken", "Gone")
    _fire(Source("charm", shattered.charm, shattered.slot), text, CORAL, None, parts)
    parts.cabinet.sparks.burst(parts.case.centre_of(shattered.slot), 24, 0.7)
    parts.case.take_away(shattered.slot)
    yield 0.5
