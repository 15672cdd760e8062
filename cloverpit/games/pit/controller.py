"""The controller of Classic."""

import string
from collections.abc import Sequence
from functools import cached_property

from cloverpit.cabinet.controller import CabinetController, GameServices
from cloverpit.core.messages import joined
from cloverpit.core.paylines import COLUMN, Group
from cloverpit.core.pit.actions import Pull
from cloverpit.core.pit.events import Event, Rerolled, RoundWon, Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.odds import Odds
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase
from cloverpit.games.pit.bots import Bot
from cloverpit.games.pit.odds_worker import OddsWorker
from cloverpit.games.pit.screens.help import PitHelpScreen
from cloverpit.games.pit.screens.play import PitPlayScreen
from cloverpit.games.pit.screens.results import CashedOutScreen, PitGameOverScreen
from cloverpit.games.pit.screens.store import StoreScreen
from cloverpit.games.pit.screens.win import WinScreen
from cloverpit.games.pit.view.view import REELS_SHOT, WHOLE_SHOT, PitView
from cloverpit.games.pit_cabinet.animations import WinTier
from cloverpit.games.pit_cabinet.tension import ARRANGEMENTS, tension
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.text.messages import render, tr
from cloverpit.ui.screen import Screen, ScreenContext, View

_SCREENS = {
    Phase.PLAYING: PitPlayScreen,
    Phase.WIN: WinScreen,
    Phase.GAME_OVER: PitGameOverScreen,
    Phase.CASHED_OUT: CashedOutScreen,
}
_STINGS = {Phase.WIN: "round_won", Phase.GAME_OVER: "game_over", Phase.CASHED_OUT: "cash_out"}


class PitController(CabinetController[PitMachine, PitView]):
    pieces = ("pit", "store")
    tunes = (ARRANGEMENTS,)

    def __init__(self, services: GameServices, save_slot: SaveSlot[PitMachine]) -> None:
        super().__init__(services, save_slot)
        self.odds_worker = OddsWorker(lambda: self.machine.agent)

    def build_view(self, run: PitMachine) -> PitView:
        symbols = run.rules.symbols.items()
        self.services.scene.pictures.badge(symbol.picture or name for name, symbol in symbols)
        return PitView(self.services.scene, run)

    def shot(self, view: View) -> Shot:
        if view is View.STORE:
            return self.view.store_shot
        return REELS_SHOT if self.phase is Phase.PLAYING else WHOLE_SHOT

    def screen(self, context: ScreenContext) -> Screen:
        return _SCREENS[self.phase](context, self)

    def help_screen(self, context: ScreenContext) -> Screen:
        return PitHelpScreen(context, self)

    @cached_property
    def bot(self) -> Bot:
        """This bot buys nothing, so that the showcase in the hall stays full."""
        return Bot()

    def lever_action(self) -> Pull | None:
        return Pull() if self.phase is Phase.PLAYING else None

    @property
    def phase(self) -> Phase:
        return self.shown.state.phase

    def phase_began(self) -> None:
        if self.phase in _STINGS:
            self.effects.play(_STINGS[self.phase])

    @property
    def music(self) -> str:
        return "menu" if self.shown.state.is_over else tension(self.shown.state)

    @property
    def settled(self) -> bool:
        return super().settled and not self.odds_worker.busy

    def report(self) -> dict[str, object]:
        return {"reels": self.view.cabinet.reels.facing()}

    def write_trace(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Spun):
                cost, money = event.cost - event.refund, event.money
                self.trace.write("spin", grid=event.grid, cost=cost, pay=event.pay, money=money)
            elif isinstance(event, Rerolled):
                self.trace.write("reroll", price=event.price, money=event.money)
            elif isinstance(event, RoundWon) and event.bonus:
                self.trace.write("bonus", pay=event.bonus, money=self.machine.state.money)

    @staticmethod
    def prepare(pictures: Pictures, rules: PitRules) -> None:
        for item_id, item in rules.store.items.items():
            pictures(item.picture or item_id)

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        rules, cabinet = self.shown.rules, self.view.cabinet
        self.prepare(self.services.scene.pictures, rules)
        cabinet.mark(Group(COLUMN, next(iter(rules.symbols)), ((0, 0), (1, 0), (2, 0)), 123_456))
        headlines = [tier.headline for tier in reversed(WinTier) if tier.headline]
        letters = render(joined([*headlines, tr("PAID OUT"), tr("ROUND {number:d}", number=0)]))
        cabinet.banner.show(cabinet.typesetter, letters, string.digits)
        cabinet.tray.pour(1)
        cabinet.sparks.burst((0, 0, 1), 1, 0)
        cabinet.typesetter.prepare(string.digits + ",+×")
        return [screen(context, self) for screen in (WinScreen, StoreScreen, PitPlayScreen)]

    def wait_for_threads(self) -> None:
        self.odds_worker.wait()

    def close(self) -> None:
        self.odds_worker.close()

    @property
    def groups(self) -> list[Group]:
        return self.view.cabinet.marks.groups

    def press(self, button: str) -> None:
        self.view.cabinet.buttons[button].press()

    def odds(self) -> Odds | None:
        return self.odds_worker.next_spin.latest(self.shown)

    def odds_version(self) -> int:
        """Changes when `odds` does."""
        self.odds()
        return self.odds_worker.next_spin.answers

    def update(self, dt: float, speed: float, focus: str) -> None:
        if not self.busy and self.shown.state.adaptation is not self.machine.state.adaptation:
            self.view.sync(self.machine)  # it was changed in the settings
        super().update(dt, speed, focus)
