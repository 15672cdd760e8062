"""The great moments: paying the Collector, the lift, losing, and the way out."""

import random
from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.cabinet.parts import lamp
from cloverpit.core.descent.events import (
    DebtDue,
    DebtPaid,
    Escaped,
    FloorReached,
    GameOver,
    SideGoEnded,
)
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.text import effects_text
from cloverpit.games.descent.view.collector import Temper
from cloverpit.games.descent.view.count_animation import count_money
from cloverpit.games.descent.view.depths import DAYLIGHT, Depth, depth_of
from cloverpit.games.descent.view.figures import Figures
from cloverpit.games.descent.view.staging import Staging
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import sprite
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.text import Face, Style
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.messages import render
from cloverpit.text.numbers import money_text

_CAPTION, _NAME = Style(Face.DISPLAY, 0.055, SAGE), Style(Face.DISPLAY, 0.14, GOLD)
_FIGURE, _TEXT = Style(Face.DISPLAY, 0.07, CORAL), Style(Face.TEXT, 0.05, IVORY)
_COINS = 10


def demand(_: DebtDue, staging: Staging, __: Figures) -> Animation:
    staging.effects.play("descent/toll")
    staging.collector.flare()
    yield 0.7


def pay(paid: DebtPaid, staging: Staging, shown: Figures) -> Animation:
    cabinet, state, settlement = staging.cabinet, shown.state, paid.settlement
    purse, money = cabinet.layout.meters["money"].centre, state.money
    state.phase = Phase.READY
    cabinet.marks.clear()
    cabinet.banner.hide()
    staging.tally.hide()
    staging.effects.play("descent/paid")
    for step in range(1, _COINS + 1):
        piece = sprite(staging.floaters.node, _coin(), purse, 0.075)
        staging.floaters.send(piece, purse, staging.layout.mouth, 0.4)
        handed = settlement.debt * step // _COINS
        state.money, shown.debt = money - handed, settlement.debt - handed
        yield 0.06
    yield 0.25
    staging.collector.temper = Temper.SATISFIED
    staging.collector.flare()
    for word, amount in (("EARLY", settlement.reward), ("INTEREST", settlement.interest)):
        if amount:
            cabinet.banner.show(cabinet.typesetter, word, f"+{money_text(amount)}")
            staging.effects.play("win_small")
            yield from count_money(state.money + amount, 8, staging, shown)
            yield 0.45
    state.money = paid.money


def descend(reached: FloorReached, staging: Staging, shown: Figures) -> Animation:
    rules, depth = shown.run.rules, depth_of(reached.floor)
    state = shown.state
    state.phase = Phase.READY
    lines = [
        (f"FLOOR {reached.floor}", _CAPTION),
        (rules.floor(reached.floor).name.upper(), _NAME),
        (f"DEBT {money_text(reached.debt)}", _FIGURE),
    ]
    if carried := shown.run.carried_spins:
        lines.append((f"SPINS BROUGHT DOWN: {carried}", _CAPTION.tinted(MINT)))
    if reached.house_rule:
        rule = rules.house_rules[reached.house_rule]
        lines.append((f"HOUSE RULE: {rule.name.upper()}", _CAPTION.tinted(GOLD)))
        lines.append((render(effects_text(rules, rule.effects)), _TEXT))
    yield from _ride(depth, lines, staging, down=True)
    state.floor, state.house_rule, shown.debt = reached.floor, reached.house_rule, reached.debt
    state.spins_left, state.charges = (
        min(shown.run.build.spins + carried, rules.run.most_spins),
        shown.run.full_charges,
    )
    staging.collector.temper = Temper.WATCHING
    yield 1.4 + bool(reached.house_rule) * 1.3
    staging.lift.open()
    staging.effects.play("descent/toll", pitch=2 ** (-min(reached.floor - 2, 7) / 12), volume=0.6)
    yield 0.3  # until the dark has lifted


def reward(ended: SideGoEnded, staging: Staging, shown: Figures) -> Animation:
    shown.state.phase, shown.state.side_go = Phase.READY, None
    yield 0.6
    staging.cabinet.banner.show(
        staging.cabinet.typesetter, "SIDE GO", f"+{money_text(ended.reward)}"
    )
    staging.effects.play("win_medium" if ended.reward else "no_win")
    yield from count_money(ended.money, 12, staging, shown)


def lose(_: GameOver, staging: Staging, shown: Figures) -> Animation:
    cabinet = staging.cabinet
    shown.state.phase = Phase.READY
    yield 0.4
    cabinet.marks.clear()
    cabinet.banner.hide()
    staging.tally.hide()
    staging.effects.play("descent/collected")
    staging.collector.temper = Temper.HUNGRY
    for _knock in range(3):
        staging.collector.flare()
        yield 0.36
    cabinet.bulbs.pattern, staging.ambience.mood = lamp.DARK, Mood.LOST
    staging.collector.looming = True
    yield 2.2


def escape(_: Escaped, staging: Staging, shown: Figures) -> Animation:
    cabinet, case = staging.cabinet, staging.layout
    staging.effects.play("descent/curse", pitch=0.5)
    for _spark in range(4):
        cabinet.sparks.burst(random.choice(case.eyes), 16, 0.9)
        yield 0.25
    staging.collector.temper = Temper.GONE
    yield 0.8
    lines = [("PAID IN FULL", _NAME.tinted(MINT)), ("GOING UP", _CAPTION)]
    yield from _ride(DAYLIGHT, lines, staging, down=False)
    yield 2.2
    staging.lift.open()
    staging.effects.play("descent/daylight")
    cabinet.bulbs.pattern = lamp.CHASE
    cabinet.banner.show(cabinet.typesetter, "FREE", money_text(shown.state.money))
    cabinet.tray.pour(28)
    for beat in range(12):
        cabinet.sparks.burst((random.uniform(-1.3, 1.3), 0, random.uniform(1.7, 2.3)), 22, 1.1)
        if shown.state.shelf:
            staging.case.fire(beat % len(shown.state.shelf), GOLD)
        yield 0.25


def _ride(depth: Depth, lines: list[tuple[str, Style]], staging: Staging, down: bool) -> Animation:
    """It ends with the lift shut, and the new floor behind it."""
    cabinet = staging.cabinet
    lines = [*lines, (f"“{depth.greeting}”", _TEXT.tinted(SAGE))]
    staging.backdrop.expect(depth.backdrop)
    staging.lift.ride(cabinet.typesetter, lines, (*depth.light, 1), down)
    staging.effects.play("descent/lift")
    yield 0.45
    cabinet.banner.hide(at_once=True)
    cabinet.tray.empty()
    staging.ambience.mood = Mood.CALM
    staging.go_to(depth)


@cache
def _coin() -> Texture:
    up, across = np.mgrid[-1:1:48j, -1:1:48j]
    outward = np.hypot(up, across)
    shade = 0.85 + 0.2 * up - 0.35 * np.exp(-(((outward - 0.62) / 0.07) ** 2))
    shade *= np.clip((0.95 - outward) * 7, 0.3, 1)
    return textures.from_array(
        np.dstack([1.1 * shade, 0.82 * shade, 0.22 * shade, (0.98 - outward) * 12])
    )
