"""One pull, end to end: lever, rules, save, then the show."""

from collections.abc import Callable

from cloverpit.app.mashing import Mashing
from cloverpit.app.odds_worker import OddsWorker
from cloverpit.core.machine import Refusal
from cloverpit.core.odds import Odds
from cloverpit.core.paylines import Group
from cloverpit.core.pit.actions import Action, Pull
from cloverpit.core.pit.events import Spun
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import Phase
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.cabinets.pit.view import PitView
from cloverpit.scene.sound import Effects
from cloverpit.scene.stage import Stage
from cloverpit.session import Session
from cloverpit.storage.trace import Trace


class PitTable:
    def __init__(
        self,
        stage: Stage,
        pictures: Pictures,
        effects: Effects,
        session: Session,
        on_refusal: Callable[[str], None],
    ) -> None:
        self.session = session
        self.trace = Trace(None)
        self.open = False  # whether the lever may be used
        self._stage = stage
        self._effects = effects
        self._on_refusal = on_refusal
        self.view = PitView(stage, pictures, effects, self._machine(), self._lever_tripped)
        self._lever = self.view.cabinet.lever
        self._mashing = Mashing()
        self.odds_worker = OddsWorker()

    def _machine(self) -> PitRun:
        return self.session.machine or self.session.start()

    def seat(self, session: Session, trace: Trace) -> None:
        self.session, self.trace = session, trace
        self._mashing = Mashing()
        self.view.reset(self._machine())

    @property
    def shown(self) -> PitRun:
        return self.view.shown

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def groups(self) -> list[Group]:
        return self.view.cabinet.marks.groups

    @property
    def settled(self) -> bool:
        waiting = self.busy or self._mashing.holds_lever or self.odds_worker.busy
        return not waiting and self._lever.hinge.at_rest

    @property
    def _can_pull(self) -> bool:
        playing = self.shown.state.phase is Phase.PLAYING
        return self.open and playing and not self.busy and not self._mashing.holds_lever

    def act(self, action: Action) -> bool:
        """The session has saved the result before anything is shown."""
        events = self.session.act(action)
        if isinstance(events, Refusal):
            self._effects.play("refusal")
            self._on_refusal(events.reason)
            return False
        for spun in (event for event in events if isinstance(event, Spun)):
            cost = spun.cost - spun.refund
            self.trace.write("spin", grid=spun.grid, cost=cost, pay=spun.pay, money=spun.money)
        self.view.play(events, self._machine())
        return True

    def catch_up(self) -> None:
        """Show a change that came by way of the settings."""
        if not self.busy:
            self.view.sync(self._machine())

    def pull(self) -> None:
        if self._can_pull:
            self._lever.pull()
        else:
            self.hurry()

    def hurry(self) -> None:
        """A press when no pull is possible. It skips whatever is being shown."""
        self._stage.camera.hurry()
        if self.busy and self._mashing.may_skip:
            self.view.skip()
            self._mashing.skipped()
        elif self._mashing.holds_lever:
            self._effects.play("lever_ratchet", volume=0.5)
            self._mashing.pressed()

    def is_under(self, x: float, y: float) -> bool:
        return self._lever.is_under(x, y)

    def grab(self, x: float, y: float) -> None:
        if self._can_pull:
            self._lever.grab(x, y)
        else:
            self.hurry()

    def drag(self, x: float, y: float) -> None:
        self._lever.drag(x, y)

    def release(self) -> None:
        self._lever.release()

    def press(self, button: str) -> None:
        self.view.cabinet.buttons[button].press()

    @property
    def in_place(self) -> bool:
        return not self._stage.camera.travelling

    def spot(self, name: str) -> Rect:
        """Where "lever", "store_button", "shelf_0" and the like are in the window."""
        match name.split("_"):
            case ["shelf", slot]:
                return self.view.showcase.spot(int(slot))
            case [meter, "meter"]:
                panel = self.view.cabinet.layout.meters[meter]
                return self._stage.camera.pixels(panel.rect, panel.y)
            case [button, "button"]:
                return self.view.cabinet.buttons[button].spot(self._stage.camera)
        return self._lever.spot()

    def odds(self) -> Odds | None:
        return self.odds_worker.latest(self.shown)

    def odds_edition(self) -> int:
        """Changes when `odds` does."""
        self.odds()
        return self.odds_worker.answers

    def let_go(self) -> None:
        self._lever.cancel()

    def update(self, dt: float, speed: float, focus: str) -> None:
        self._mashing.update(dt, speed)
        view = self.view
        view.update(dt, speed)
        self._lever.usable, self._lever.focused = self._can_pull, focus == "lever"
        for name, button in view.cabinet.buttons.items():
            button.usable, button.focused = self.open, focus in (name, f"{name}_button")
        kind, _, slot = focus.rpartition("_")
        view.showcase.focused = int(slot) if kind in ("shelf", "offer") else None

    def close(self) -> None:
        self.odds_worker.close()

    def _lever_tripped(self) -> None:
        if self._can_pull:
            self._mashing.spin_began()
            self.act(Pull())
