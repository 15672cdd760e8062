"""Animations of a landing: the ride to it, its doors, an event's outcome, and the money left."""

from cloverpit.core.descent.events import (
    BonusRoundEnded,
    Chosen,
    DoorEntered,
    LandingReached,
    LeftBehind,
    RoomLeft,
)
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.landing_text import (
    bonus_outcome,
    choice_outcome,
    hard_outcome,
)
from cloverpit.games.descent.view.count_animation import count_money
from cloverpit.games.descent.view.doorway import SWING_SECONDS
from cloverpit.games.descent.view.floor_themes import landing_below
from cloverpit.games.descent.view.landing import Spot
from cloverpit.games.descent.view.odds_wheel import SPIN_SECONDS
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.scene.camera import TRAVEL_SECONDS
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text

_RIDE_SECONDS = 1.7
_TO_READ = 1.5
_TICK_SECONDS, _TICKS_A_TURN = 0.05, 6


def reach(reached: LandingReached, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.phase = Phase.READY
    parts.cabinet.banner.hide()
    parts.cabinet.tray.empty()
    parts.ambience.mood = Mood.CALM
    parts.lift.ride(landing_below(reached.floor), _RIDE_SECONDS, down=True)
    parts.effects.play("descent/lift", pitch=1.1)
    yield _RIDE_SECONDS
    parts.effects.play("descent/gate")


def enter(entered: DoorEntered, parts: DescentParts, shown: ShownRun) -> Animation:
    landing, door = parts.landing, entered.door
    landing.outcome = None
    yield from count_money(entered.money, 6, parts, shown)
    landing.open(shown.run, entered.at, door)
    parts.effects.play("descent/door")
    yield SWING_SECONDS + 0.15
    if door.kind == "hard":
        parts.effects.play("descent/curse", pitch=0.7)
        landing.outcome = hard_outcome(shown.run, door)
        yield 0.8
        yield from _shut(parts)


def choose(chosen: Chosen, parts: DescentParts, shown: ShownRun) -> Animation:
    landing = parts.landing
    yield from count_money(chosen.money, 6, parts, shown)
    if chosen.won is None:
        parts.effects.play("descent/sell")
    else:
        landing.decide(
            shown.run.rules.events[chosen.event].choices[chosen.choice].chance, chosen.won
        )
        ticks = 0
        for _ in range(round(SPIN_SECONDS / _TICK_SECONDS) + 3):
            yield _TICK_SECONDS
            if (passed := int(landing.room.wheel.turns * _TICKS_A_TURN)) != ticks:
                ticks = passed
                parts.effects.play("descent/hold", pitch=1.6, volume=0.6)
        parts.effects.play("win_medium" if chosen.won else "descent/curse")
    landing.outcome = choice_outcome(shown.run, chosen)
    yield _TO_READ


def leave(_: RoomLeft, parts: DescentParts, __: ShownRun) -> Animation:
    if parts.landing.spot is Spot.COUNTER:
        parts.landing.spot = Spot.THRESHOLD
        yield 0.4
    yield from _shut(parts)


def _shut(parts: DescentParts) -> Animation:
    parts.landing.shut()
    parts.effects.play("descent/door_shut")
    yield 0.1


def look_back(parts: DescentParts) -> Animation:
    """Before something happens to the cabinet while the player is out of the cage."""
    if parts.landing.spot is not Spot.CAGE and parts.landing.is_in_view:
        parts.landing.spot = Spot.CAGE
        yield TRAVEL_SECONDS


def board(parts: DescentParts, shown: ShownRun) -> Animation:
    """Back into the cage, before it goes down."""
    if parts.landing.spot is not Spot.CAGE:
        parts.landing.spot, shown.state.phase = Spot.CAGE, Phase.READY
        parts.effects.play("descent/gate", pitch=0.9)
        yield TRAVEL_SECONDS - 0.2


def leave_behind(left: LeftBehind, parts: DescentParts, shown: ShownRun) -> Animation:
    cabinet = parts.cabinet
    yield from board(parts, shown)
    cabinet.banner.show(cabinet.typesetter, tr("TO YOUR SCORE"), money_text(left.amount))
    parts.effects.play("descent/sell")
    yield from count_money(left.money, 10, parts, shown)
    yield 0.7
    cabinet.banner.hide()


def reward(ended: BonusRoundEnded, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.phase = Phase.LANDING
    parts.landing.outcome = bonus_outcome(ended)
    parts.effects.play("win_medium" if ended.reward else "no_win")
    yield 0.3
    yield from count_money(ended.money, 12, parts, shown)
