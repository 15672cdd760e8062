"""Descent's controller: it turns input into actions, and picks the screen, camera and music."""

import string
from collections.abc import Callable, Collection, Sequence

from cloverpit.cabinet.controller import BonusOffer, CabinetController, GameServices
from cloverpit.cabinet.parts.reel import strip_of
from cloverpit.core.descent import guide
from cloverpit.core.descent.actions import Action, Collect, FinishBonusRound, Pull
from cloverpit.core.descent.events import Counted, Event, FloorReached
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import Progress, progress
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import Phase
from cloverpit.core.machine import Setup
from cloverpit.core.messages import joined
from cloverpit.games.descent.career import AS_GIVEN, is_newcomer, open_setup
from cloverpit.games.descent.estimates import Estimates
from cloverpit.games.descent.landing_trace import landing_report, trace_landing
from cloverpit.games.descent.remarks import greeting
from cloverpit.games.descent.screens.bonus_offer import BonusOfferScreen
from cloverpit.games.descent.screens.debt import DueScreen
from cloverpit.games.descent.screens.ending import EndingScreen
from cloverpit.games.descent.screens.event import EventScreen
from cloverpit.games.descent.screens.help import DescentHelpScreen
from cloverpit.games.descent.screens.landing import LandingScreen
from cloverpit.games.descent.screens.lobby import LobbyScreen
from cloverpit.games.descent.screens.play import DescentPlayScreen
from cloverpit.games.descent.screens.results import EscapedScreen, RunOverScreen
from cloverpit.games.descent.screens.stall import StallScreen
from cloverpit.games.descent.screens.store import StoreScreen
from cloverpit.games.descent.screens.welcome import WelcomeScreen
from cloverpit.games.descent.view import boss_cradle
from cloverpit.games.descent.view.floor_animation import EARLY, INTEREST
from cloverpit.games.descent.view.tricks import TRICKS
from cloverpit.games.descent.view.view import DescentView
from cloverpit.games.pit_cabinet.animations import HEADLINES
from cloverpit.games.pit_cabinet.tension import ARRANGEMENTS
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.trace import Trace
from cloverpit.text.messages import render, tr
from cloverpit.ui.screen import Screen, ScreenContext, View

_SCREENS: dict[Phase, Callable[[ScreenContext, "DescentController"], Screen]] = {
    Phase.TRICKS: DescentPlayScreen,
    Phase.AWAY: DescentPlayScreen,
    Phase.READY: DescentPlayScreen,
    Phase.DUE: DueScreen,
    Phase.LANDING: LandingScreen,
    Phase.STALL: StallScreen,
    Phase.EVENT: EventScreen,
    Phase.ESCAPED: EscapedScreen,
    Phase.LOST: RunOverScreen,
    Phase.LEFT: RunOverScreen,
}
_CASE_AND_CABINET = Shot(Rect(-1.17, 0.72, 0.74, 2.32), "pit")
_WITH_STORE = Shot(Rect(-1.17, 0.72, 1.46, 2.32), "pit")
# Seen more squarely, so that one edge can pass under both the marquee and the Collector's chin.
_TRICK_KEYS = Shot(Rect(-1.135, 0.89, 0.69, 1.84), "pit", crown=0.52, turn=13, distance=2.6)
_TRICK_KEYS_TALL = _TRICK_KEYS._replace(subject=_TRICK_KEYS.subject._replace(y0=0.75))
_OPENED = Shot(Rect(-0.62, 0.96, 0.62, 1.92), "pit", crown=0.42, turn=5)
_FIRST_MACHINE = Shot(Rect(-3.4, 1.05, -0.45, 2.95), "pit", turn=0, distance=3)
_SLOTS_IN_THREE_ROWS = 6
_ROOM_FOR_STORE = 1.7  # the window's width over its height


class DescentController(CabinetController[DescentMachine, DescentView]):
    pieces = ("pit", "store", "descent")
    tunes = (ARRANGEMENTS,)

    def __init__(self, services: GameServices, save_slot: SaveSlot[DescentMachine]) -> None:
        super().__init__(services, save_slot)
        self.estimates = Estimates()
        self.revealed: set[str] = set()  # the keys of unlocks that have had their card
        self._memory: Progress | None = None

    def attach(self, save_slot: SaveSlot[DescentMachine], trace: Trace) -> None:
        self.view.assists = self.services.session.settings.assists
        super().attach(save_slot, trace)
        session, self._memory, self.revealed = self.services.session, None, set()
        if save_slot is session.save_slots.get("descent") and not self.effects.silenced:
            self._memory = progress(save_slot.config.rules, save_slot.lifetime_before)
            if not self.machine.state.spins_played and self.machine.state.floor == 1:
                talks = session.settings.collector_talks
                self.view.parts.collector.react(greeting(self._memory), aloud=talks)

    @staticmethod
    def prepare(pictures: Pictures, rules: DescentRules) -> None:
        picture_names = {name: symbol.picture or name for name, symbol in rules.symbols.items()}
        pictures.badge(picture_names.values())
        strip_of({name: pictures(picture) for name, picture in picture_names.items()})

    def build_view(self, run: DescentMachine) -> DescentView:
        return DescentView(self.services.scene, run)

    def shot(self, view: View) -> Shot:
        if self.view.parts.lift.floor.is_first_machine:
            return _FIRST_MACHINE
        if view is View.STORE:
            return self.view.parts.showcase.shot
        if view in (View.ELSEWHERE, View.REELS) and (outside := self.view.parts.landing.shot):
            return outside  # a replay is watched as `REELS`, wherever it goes
        if view is View.INSIDE or (view is View.ELSEWHERE and self.view.parts.bench.is_open):
            return self._with_pocket(_OPENED)
        if view is View.REELS and self.leaning_in:
            is_tall = self.shown.slots > _SLOTS_IN_THREE_ROWS
            shot = _TRICK_KEYS_TALL if is_tall else _TRICK_KEYS
            return self._with_boss(self._with_pocket(shot) if self.shown.state.pocket else shot)
        width, height = self.stage.camera.size
        roomy = view is View.REELS and width >= _ROOM_FOR_STORE * height
        return self._with_boss(self._with_pocket(_WITH_STORE if roomy else _CASE_AND_CABINET))

    def _with_boss(self, shot: Shot) -> Shot:
        if not self.view.parts.cradle.is_down:
            return shot
        return shot._replace(subject=shot.subject._replace(y1=boss_cradle.AREA.y1), crown=0)

    def _with_pocket(self, shot: Shot) -> Shot:
        subject, pocket = shot.subject, self.view.parts.pocket.area or shot.subject
        wider = subject._replace(y0=min(subject.y0, pocket.y0), x1=max(subject.x1, pocket.x1))
        return shot._replace(subject=wider)

    def surround(self) -> None:
        self.view.parts.lift.show()

    def screen(self, context: ScreenContext) -> Screen:
        return self.phase(context, self)

    def help_screen(self, context: ScreenContext) -> Screen:
        return DescentHelpScreen(context, self)

    def lobby(self, context: ScreenContext) -> Screen:
        return (WelcomeScreen if is_newcomer(context.session) else LobbyScreen)(context, self)

    def new_setup(self, save_slot: SaveSlot[DescentMachine], chosen: Setup) -> Setup:
        """A restart passes the save slot's own setup with a new seed, so it is not a daily run."""
        if AS_GIVEN in chosen:
            return {key: value for key, value in chosen.items() if key != AS_GIVEN}
        is_daily = "daily" in chosen and chosen is not save_slot.setup
        return chosen if is_daily else open_setup(self.services.session, chosen)

    def lever_action(self) -> Action | None:
        phase = self.shown.state.phase
        if phase is Phase.TRICKS:
            return self.view.parts.deck.respin if self.holding else Collect()
        return Pull() if phase is Phase.READY else None

    def pull(self) -> None:
        if self.can_pull and self.keys:  # collecting needs no swing of the lever
            self.lever_tripped()
        else:
            super().pull()

    def act(self, action: object) -> bool:
        self._mashing.spin_began()  # so the press that began an animation cannot also skip it
        return super().act(action)

    @property
    def phase(self) -> Callable[[ScreenContext, "DescentController"], Screen]:
        """The screen's class, not the rules' phase: several phases share the play screen."""
        state = self.shown.state
        if self.busy and not self.debt and self.machine.state.phase is Phase.ESCAPED:
            return EndingScreen
        if state.phase is Phase.AWAY and self.shown.is_on_landing:
            return LandingScreen
        offered = state.side_go and state.phase is Phase.READY
        return BonusOfferScreen if offered else _SCREENS[state.phase]

    @property
    def bonus_offer(self) -> BonusOffer | None:
        state = self.machine.state
        if state.phase is not Phase.AWAY or state.side_go is None:
            return None
        terms = self.machine.rules.side_go.games[state.side_go]
        return BonusOffer(
            state.side_go, terms.spins, f"floor-{state.floor}", terms.par, FinishBonusRound
        )

    def phase_began(self) -> None:
        if self.shown.state.phase is Phase.LEFT:
            self.effects.play("cash_out")

    @property
    def music(self) -> str | None:
        if self.view.parts.collector.looming:
            return None
        tune = self.view.parts.lift.floor.music
        if "/" in tune:  # an open stream always costs some time, so each opens on its floor
            self.services.music.add(tune)
        return tune

    def report(self) -> dict[str, object]:
        state = self.shown.state
        return {
            "reels": self.view.parts.cabinet.reels.facing(),
            "strips": state.strips and [[face.symbol for face in one] for one in state.strips],
            "phase": state.phase.value,
            "floor": state.floor,
            "debt": self.debt,
            "spins_left": state.spins_left,
            "charges": state.charges,
            "lesson": guide.lesson(self.shown),
            **landing_report(self.shown),
        }

    def write_trace(self, events: Sequence[Event]) -> None:
        for event in events:
            trace_landing(self.trace, self.machine, event)
            if isinstance(event, Counted):
                grid, pay = self.machine.state.drums.grid, event.pay.total
                self.trace.write("spin", grid=grid, cost=0, pay=pay, money=event.money)
            elif isinstance(event, FloorReached):
                self.trace.write(
                    "floor", floor=event.floor, debt=event.debt, house_rule=event.house_rule
                )

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        parts = self.view.parts
        cabinet = parts.cabinet
        headlines = render(joined((*HEADLINES.values(), EARLY, INTEREST)))
        cabinet.banner.show(cabinet.typesetter, headlines, string.digits)
        cabinet.tray.pour(1)
        cabinet.sparks.burst((0, 0, 1), 1, 0)
        cabinet.typesetter.prepare(string.digits + ",+×")
        return [StoreScreen(context, self), DescentPlayScreen(context, self)]

    @property
    def settled(self) -> bool:
        return super().settled and not (self.estimates.busy or self.view.parts.bench.moving)

    def update(self, dt: float, speed: float, focus: str) -> None:
        self.estimates.next_frame()
        settings = self.services.session.settings
        self.view.assists = settings.assists
        self.view.memory = self._memory if settings.collector_talks else None
        super().update(dt, speed, focus)

    def wait_for_threads(self) -> None:
        self.estimates.wait()

    def close(self) -> None:
        self.estimates.close()

    @property
    def leaning_in(self) -> bool:
        """With reduced motion the camera stays close, so that it need not cut back and forth."""
        return self.view.leaning_in or self.stage.accessibility.reduced_motion

    @property
    def debt(self) -> int:
        return self.view.shown_run.debt

    @property
    def unpaid(self) -> bool:
        return self.view.shown_run.unpaid

    @property
    def keys(self) -> Collection[str]:
        return self.view.parts.deck.keys if self.shown.state.phase is Phase.TRICKS else ()

    @property
    def holding(self) -> bool:
        return bool(self.view.parts.deck.held)

    def press_key(self, name: str) -> None:
        deck, (kind, _, reel) = self.view.parts.deck, name.partition("_")
        if self.busy:
            self.hurry()
            return
        deck.press(name)
        if kind == "collect":
            self.act(Collect())
        elif kind == "respin":
            self.act(deck.respin)
        elif kind != "hold":
            self.act(TRICKS[name])
        elif deck.can_hold(int(reel)):
            self.effects.play("descent/hold")
            deck.toggle(int(reel))
        elif int(reel) in self.shown.jammed:
            self.effects.play("refusal")
            self.services.refuse(tr("That reel is jammed, and stays as it is."))
        else:
            self.act(deck.respin)  # so that the rules' refusal gives the reason

    def press(self, button: str) -> None:
        self.view.parts.cabinet.buttons[button].press()
