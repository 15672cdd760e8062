"""Animations at the end of a floor: paying the Collector, and the ride down."""

from cloverpit.core.descent.events import (
    BonusRoundEnded,
    DebtDue,
    DebtPaid,
    FloorReached,
)
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.text import effects_text
from cloverpit.core.messages import msg
from cloverpit.games.descent.names import house_rule_name
from cloverpit.games.descent.view import boss_animation, landing_animation
from cloverpit.games.descent.view.boss_cradle import HAND
from cloverpit.games.descent.view.coins import send_coin
from cloverpit.games.descent.view.collector import Temper
from cloverpit.games.descent.view.count_animation import count_money
from cloverpit.games.descent.view.floor_themes import FloorTheme, theme_of
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.text import Style
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text

CAPTION, NAME = Style(Face.DISPLAY, 0.055, SAGE), Style(Face.DISPLAY, 0.14, GOLD)
_FIGURE, TEXT = Style(Face.DISPLAY, 0.07, CORAL), Style(Face.TEXT, 0.05, IVORY)
_COINS = 10
RIDE_SECONDS, _TO_READ_A_RULE = 2.8, 1.0
# Translators: the reward for paying a debt early.
EARLY = msg("EARLY")
INTEREST = msg("INTEREST")


def demand(_: DebtDue, parts: DescentParts, __: ShownRun) -> Animation:
    parts.effects.play("descent/toll")
    parts.collector.flare()
    yield 0.7


def pay(paid: DebtPaid, parts: DescentParts, shown: ShownRun) -> Animation:
    cabinet, state, settlement = parts.cabinet, shown.state, paid.settlement
    purse, money = cabinet.layout.meters["money"].centre, state.money
    state.phase = Phase.READY
    cabinet.marks.clear()
    cabinet.banner.hide()
    parts.sum_panel.hide()
    parts.effects.play("descent/paid")
    for step in range(1, _COINS + 1):
        send_coin(parts.floaters, purse, HAND if shown.run.finale_phase else parts.layout.mouth)
        handed = settlement.debt * step // _COINS
        state.money, shown.debt = money - handed, settlement.debt - handed
        yield 0.06
    yield 0.25
    yield from boss_animation.depart(parts, shown)
    parts.collector.temper = Temper.SATISFIED
    parts.collector.flare()
    for word, amount in ((EARLY, settlement.reward), (INTEREST, settlement.interest)):
        if amount:
            cabinet.banner.show(cabinet.typesetter, render(word), f"+{money_text(amount)}")
            parts.effects.play("win_small")
            yield from count_money(state.money + amount, 8, parts, shown)
            yield 0.45
    state.money = paid.money


def descend(reached: FloorReached, parts: DescentParts, shown: ShownRun) -> Animation:
    yield from landing_animation.board(parts, shown)
    rules, theme = shown.run.rules, theme_of(reached.floor)
    state = shown.state
    state.phase = Phase.READY
    lines = [
        (tr("FLOOR {floor}", floor=reached.floor), CAPTION),
        (render(rules.floor_name(reached.floor)).upper(), NAME),
        (tr("DEBT {debt:money}", debt=reached.debt), _FIGURE),
    ]
    if carried := shown.run.carried_spins:
        lines.append((tr("SPINS BROUGHT DOWN: {spins}", spins=carried), CAPTION.tinted(MINT)))
    if reached.house_rule:
        rule, name = (
            rules.house_rules[reached.house_rule],
            house_rule_name(rules, reached.house_rule),
        )
        lines.append((tr("HOUSE RULE: {rule:upper}", rule=name), CAPTION.tinted(GOLD)))
        lines.append((render(effects_text(rules, rule.effects)), TEXT))
    seconds = RIDE_SECONDS + bool(reached.house_rule) * _TO_READ_A_RULE
    set_off(theme, lines, parts, seconds, down=True)
    yield seconds / 2
    state.floor, state.house_rule, shown.debt = reached.floor, reached.house_rule, reached.debt
    state.spins_left, state.charges = (
        min(shown.run.build.spins + carried, rules.run.most_spins),
        shown.run.full_charges,
    )
    parts.collector.temper = Temper.WATCHING
    yield seconds / 2
    parts.sign.hide()
    parts.effects.play("descent/toll", pitch=2 ** (-min(reached.floor - 2, 7) / 12), volume=0.6)
    yield 0.2  # until the sign has gone
    yield from boss_animation.arrive(reached, parts, shown)


def reward(ended: BonusRoundEnded, parts: DescentParts, shown: ShownRun) -> Animation:
    if shown.run.is_on_landing:
        yield from landing_animation.reward(ended, parts, shown)
        return
    shown.state.phase, shown.state.side_go = Phase.READY, None
    yield 0.6
    parts.cabinet.banner.show(
        parts.cabinet.typesetter, tr("SIDE GO"), f"+{money_text(ended.reward)}"
    )
    parts.effects.play("win_medium" if ended.reward else "no_win")
    yield from count_money(ended.money, 12, parts, shown)


def set_off(
    to: FloorTheme, lines: list[tuple[str, Style]], parts: DescentParts, seconds: float, down: bool
) -> None:
    cabinet = parts.cabinet
    greeting = tr("“{greeting}”", greeting=to.greeting), TEXT.tinted(SAGE)
    parts.sign.show(cabinet.typesetter, [*lines, greeting])
    parts.lift.ride(to, seconds, down)
    parts.effects.play("descent/lift")
    cabinet.banner.hide(at_once=True)
    cabinet.tray.empty()
    parts.ambience.mood = Mood.CALM
