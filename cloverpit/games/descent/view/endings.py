"""The three ways that a run ends: lost, won, and won at a stake that leads under the last floor."""

import random

from cloverpit.cabinet.parts import lamp
from cloverpit.core.descent.events import Escaped, GameOver
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.collector_lines import CONFESSION
from cloverpit.games.descent.remarks import Remark
from cloverpit.games.descent.view.coins import send_coin
from cloverpit.games.descent.view.collector import Temper
from cloverpit.games.descent.view.floor_animation import CAPTION, NAME, RIDE_SECONDS, set_off
from cloverpit.games.descent.view.floor_themes import ending_of
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.puppet import Gesture
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.graphics.palette import GOLD, MINT
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.messages import tr, tr_in
from cloverpit.text.numbers import money_text

_SECONDS_TO_READ = 4.5


def lose(_: GameOver, parts: DescentParts, shown: ShownRun) -> Animation:
    cabinet = parts.cabinet
    shown.state.phase = Phase.READY
    yield 0.4
    cabinet.marks.clear()
    cabinet.banner.hide()
    parts.sum_panel.hide()
    parts.effects.play("descent/collected")
    parts.collector.temper = Temper.HUNGRY
    parts.collector.puppet.make(Gesture.GLOAT)
    for _knock in range(3):
        parts.collector.flare()
        send_coin(parts.floaters, cabinet.layout.meters["money"].centre, parts.layout.mouth)
        yield 0.36
    cabinet.bulbs.pattern, parts.ambience.mood = lamp.DARK, Mood.LOST
    parts.collector.looming = True
    yield 2.2


def escape(_: Escaped, parts: DescentParts, shown: ShownRun) -> Animation:
    cabinet, is_true = parts.cabinet, shown.run.has_true_ending
    parts.effects.play("descent/curse", pitch=0.5)
    parts.collector.puppet.make(Gesture.RECOIL)
    for _spark in range(4):
        cabinet.sparks.burst(random.choice(parts.layout.eyes), 16, 0.9)
        yield 0.25
    parts.collector.temper = Temper.WATCHING if is_true else Temper.GONE
    yield 0.8
    way = tr("STILL GOING DOWN") if is_true else tr("GOING UP")
    lines = [(tr("PAID IN FULL"), NAME.tinted(MINT)), (way, CAPTION)]
    set_off(ending_of(shown.run), lines, parts, RIDE_SECONDS, down=is_true)
    yield RIDE_SECONDS
    parts.sign.hide()
    if is_true:
        yield from _settle_his_debt(parts)
    parts.effects.play("descent/daylight")
    cabinet.bulbs.pattern = lamp.CHASE
    headline = tr("BOTH FREE") if is_true else tr_in("out of debt", "FREE")
    cabinet.banner.show(cabinet.typesetter, headline, money_text(shown.state.money))
    cabinet.tray.pour(28)
    for beat in range(12):
        cabinet.sparks.burst((random.uniform(-1.3, 1.3), 0, random.uniform(1.7, 2.3)), 22, 1.1)
        if shown.state.shelf:
            parts.case.fire(beat % len(shown.state.shelf), GOLD)
        yield 0.25


def _settle_his_debt(parts: DescentParts) -> Animation:
    cabinet, collector = parts.cabinet, parts.collector
    for line in CONFESSION:
        collector.react(Remark(line, "plain"), aloud=True)  # part of the scene, and no remark
        yield _SECONDS_TO_READ
    send_coin(parts.floaters, cabinet.layout.meters["money"].centre, parts.layout.mouth)
    parts.effects.play("descent/sell")
    yield 0.8
    parts.effects.play("descent/nudge", pitch=0.6)
    parts.camera.shake()
    collector.temper = Temper.SATISFIED
    collector.puppet.make(Gesture.GREET)
    yield 1.8
    collector.temper = Temper.GONE
