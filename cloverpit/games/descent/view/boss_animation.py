"""Animations of a fight: a boss's entrance, its moves and their answers, and the finale."""

import random
from collections.abc import Sequence

from cloverpit.cabinet.parts import lamp
from cloverpit.core.descent import events as ev
from cloverpit.core.descent import schedule
from cloverpit.core.descent.encounter_text import (
    boss_blurb,
    boss_name,
    finale_text,
    modifier_name,
    move_name,
    moves_text,
)
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.threats import STOPPED, Aim, aims_of
from cloverpit.games.descent.view.boss_cradle import HAND, TRAVEL_SECONDS
from cloverpit.games.descent.view.boss_figure import Gesture, figure_of
from cloverpit.games.descent.view.coins import send_coin
from cloverpit.games.descent.view.count_animation import count_money
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.text import Style
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.messages import render, tr

_CAPTION, _NAME = Style(Face.DISPLAY, 0.055, SAGE), Style(Face.DISPLAY, 0.12, CORAL)
_FIGURE, _TEXT = Style(Face.DISPLAY, 0.07, GOLD), Style(Face.TEXT, 0.05, IVORY)
_SECONDS_A_LETTER = 0.028
_GRAND, _HURT = 0.75, 1.5  # pitches of a boss's call


def arrive(reached: ev.FloorReached, parts: DescentParts, shown: ShownRun) -> Animation:
    """This floor's boss comes down, or the next floor's is heard from below."""
    state, rules = shown.state, shown.run.rules
    state.floor, state.finale_phase = reached.floor, 0
    if reached.boss:
        yield from _enter(reached.boss, [], parts, shown)
    elif boss := schedule.boss_on(shown.run, reached.floor + 1):
        state.next_boss = boss
        parts.cradle.call(figure_of(rules, boss), _GRAND, volume=0.5)
        is_finale = shown.run.is_finale(reached.floor + 1)
        name = tr("The Collector") if is_finale else render(boss_name(rules, boss))
        text = finale_text(rules) if is_finale else moves_text(rules, boss)
        lines = [(tr("WAITING ON THE NEXT FLOOR"), _CAPTION), (name.upper(), _NAME)]
        yield from _proclaim([*lines, (render(text), _TEXT)], parts)


def _enter(
    boss: str, notes: Sequence[tuple[str, Style]], parts: DescentParts, shown: ShownRun
) -> Animation:
    run, state, cradle = shown.run, shown.state, parts.cradle
    state.boss, state.intent, state.next_boss = boss, None, None
    parts.cabinet.bulbs.pattern, parts.ambience.mood = lamp.DARK, Mood.TENSE
    if not cradle.is_down:
        parts.effects.play("descent/roll", pitch=0.6)
    wait = 0 if cradle.is_down else TRAVEL_SECONDS
    parts.show_boss(run)
    yield wait
    cradle.act(Gesture.FLOURISH, _GRAND)
    blurb = render(boss_blurb(run.rules, boss))
    lines = [(render(boss_name(run.rules, boss)).upper(), _NAME)]
    lines += [(blurb, _TEXT.tinted(SAGE))] * bool(blurb)
    if run.rules.finale and (cap := run.spin_cap):
        phase, last = state.finale_phase + 1, len(run.rules.finale.phases)
        cradle.sound("phase", pitch=2 ** (state.finale_phase / 6))
        lines.insert(0, (tr("PHASE {phase} OF {last}", phase=phase, last=last), _CAPTION))
        lines += [(tr("DEBT {debt:money}", debt=shown.debt), _FIGURE), *notes]
        lines.append((tr("He skims off what a spin pays above {cap:money}.", cap=cap), _TEXT))
    yield from _proclaim(lines, parts)
    parts.cabinet.bulbs.pattern = lamp.IDLE


def _proclaim(lines: Sequence[tuple[str, Style]], parts: DescentParts) -> Animation:
    parts.sign.show(parts.cabinet.typesetter, lines)
    yield 0.6 + _SECONDS_A_LETTER * sum(len(text) for text, _ in lines)
    parts.sign.hide()
    yield 0.2


def depart(parts: DescentParts, shown: ShownRun) -> Animation:
    if not shown.state.boss:
        return
    parts.cradle.act(Gesture.RECOIL, _HURT)
    yield from lift_hexes(ev.HexesLifted(), parts, shown)
    if shown.run.finale_phase:
        yield from _shatter(parts, 10)
    shown.state.boss = shown.state.intent = None
    parts.show_boss(shown.run)
    yield TRAVEL_SECONDS / 2


def show_move(move: ev.MoveShown, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.intent = move.intent
    parts.show_boss(shown.run)
    parts.cradle.act(Gesture.NOD)
    parts.effects.play("descent/hold", pitch=0.6)
    yield 0.25


def answer(answered: ev.MoveAnswered, parts: DescentParts, shown: ShownRun) -> Animation:
    cabinet, text = parts.cabinet, render(STOPPED)
    start = cabinet.layout.window.centre
    if answered.by == "bribe":
        start, text = cabinet.layout.meters["money"].centre, tr("Bribed")
        parts.effects.play("descent/sell")
        for _coin in range(5):
            send_coin(parts.floaters, start, HAND)
            yield 0.06
        yield from count_money(answered.money, 4, parts, shown)
        parts.cradle.act(Gesture.FLOURISH, pitch=1.25)
    else:
        parts.cradle.sound("answered")
        parts.cradle.act(Gesture.RECOIL)
        cabinet.sparks.burst(HAND, 20, 0.8)
    parts.float_text(text, MINT, start, HAND)
    shown.state.intent = answered.intent
    parts.show_boss(shown.run)
    yield 0.7


def make_move(made: ev.MoveMade, parts: DescentParts, shown: ShownRun) -> Animation:
    """The events of its changes follow, and each has its own animation."""
    run, cabinet = shown.run, parts.cabinet
    assert shown.state.boss
    name = render(move_name(run.rules, shown.state.boss, made.intent.move))
    places = [parts.boss_marks.centre_of(aim) for aim in aims_of(run)]
    cabinet.marks.clear()
    cabinet.banner.hide()
    parts.cradle.act(Gesture.FLOURISH, pitch=1)
    yield 0.45
    parts.cradle.act(Gesture.STRIKE)
    parts.float_text(name, CORAL, HAND, places[0] if places else cabinet.layout.window.centre, 0.6)
    yield 0.6
    parts.effects.play("descent/strike", pitch=0.7)
    for place in places:
        cabinet.sparks.burst(place, 14, 0.7)
    shown.state.intent = None
    parts.show_boss(run)


def lay_hex(hexed: ev.Hexed, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.hexes += (hexed.hex,)
    parts.show_boss(shown.run)
    parts.fill_case(shown.run)
    parts.effects.play("descent/fasten", pitch=0.75)
    yield 0.55


def lift_hexes(_: ev.HexesLifted, parts: DescentParts, shown: ShownRun) -> Animation:
    if not shown.state.hexes:
        return
    for laid in shown.state.hexes:
        parts.cabinet.sparks.burst(parts.boss_marks.centre_of(Aim(laid.kind, laid.name)), 14, 0.7)
    shown.state.hexes = ()
    parts.show_boss(shown.run)
    parts.fill_case(shown.run)
    parts.effects.play("descent/unlock")
    yield 0.5


def is_skim(before: ev.Event | None, fired: ev.Fired) -> bool:
    """Only the Collector takes money straight after a count."""
    return fired.source.origin == "boss" and isinstance(before, ev.Counted)


def skim(skimmed: ev.Fired, parts: DescentParts, shown: ShownRun) -> Animation:
    purse = parts.cabinet.layout.meters["money"].centre
    parts.cradle.act(Gesture.STRIKE, pitch=1.2)
    parts.float_text(tr("Skimmed: {amount:money}", amount=-skimmed.amount), CORAL, purse, HAND, 1.3)
    yield from count_money(skimmed.now, 10, parts, shown)
    yield 0.6


def next_phase(began: ev.PhaseBegan, parts: DescentParts, shown: ShownRun) -> Animation:
    """The money goes to him and not to his booth, and the lift stays where it is."""
    state, cabinet = shown.state, parts.cabinet
    purse, swept = cabinet.layout.meters["money"].centre, state.money - began.paid
    state.phase, state.intent = Phase.READY, None
    cabinet.marks.clear()
    cabinet.banner.hide()
    parts.sum_panel.hide()
    parts.show_boss(shown.run)
    parts.effects.play("descent/paid")
    for left in range(9, -1, -1):
        send_coin(parts.floaters, purse, HAND)
        shown.debt = began.paid * left // 10
        state.money = swept + shown.debt
        yield 0.06
    if swept:
        parts.float_text(tr("Swept up: {amount:money}", amount=swept), CORAL, purse, HAND, 1.2)
        yield from count_money(0, 10, parts, shown)
    yield from lift_hexes(ev.HexesLifted(), parts, shown)
    yield from _shatter(parts, 4)
    more = began.spins_left - state.spins_left
    state.finale_phase, state.added_debt = began.phase, 0
    state.spins_left, shown.debt = began.spins_left, began.debt
    notes = [(tr("SPINS ADDED: {spins}", spins=more), _CAPTION.tinted(MINT))] * bool(more)
    yield from _enter(began.boss, notes, parts, shown)


def _shatter(parts: DescentParts, blows: int) -> Animation:
    for blow in range(blows):
        parts.cradle.act(Gesture.RECOIL)
        parts.effects.play("descent/strike", pitch=0.8 + 0.1 * blow)
        at = random.uniform(-0.42, -0.12), HAND[1], random.uniform(2.0, 2.3)
        parts.cabinet.sparks.burst(at, 18, 0.9)
        yield 0.17


def begin_modifier(began: ev.ModifierBegan, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.modifiers.append(began.running)
    if began.source.origin == "boss":
        parts.effects.play("descent/curse")
        yield 0.3


def end_modifier(ended: ev.ModifierEnded, parts: DescentParts, shown: ShownRun) -> Animation:
    x, y, z = parts.cabinet.layout.window.centre
    text = tr("{name} is over", name=modifier_name(shown.run.rules, ended.modifier))
    parts.effects.play("effect_end")
    parts.float_text(text, IVORY, (x, y, z), (x, y, z + 0.12), 1.0)
    yield 0.3
