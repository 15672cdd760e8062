"""What the screens of a landing share: the account with the lift's limit, and the toolbar."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.core.descent.actions import Action
from cloverpit.games.descent.screens.cage import CageScreen
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.landing_account import add_account
from cloverpit.games.descent.screens.subtitle import add_subtitle
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.hints import Hint, draw_hint, mark_seen
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.toolbar import Tool, add_toolbar
from cloverpit.ui.widgets import GAP, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_WIDTH = 420
_ROOM_FOR_DOORS = 0.58  # of the window's width, for all four
_ROOM_BESIDE = 1150  # in a narrower window, the account needs the whole width


class LandingBase(CabinetScreen["DescentController"]):
    """A subclass gives the sheet's `title`, fills it in `draw`, and lists its own `tools`."""

    view: View | None = View.ELSEWHERE
    guard_seconds = 0.45

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self.hand = Hand(context, controller)
        self._landing = controller.view.parts.landing

    def title(self) -> str:
        raise NotImplementedError

    def draw(self, page: Page, body: Column) -> None:
        raise NotImplementedError

    def tools(self) -> list[Tool]:
        raise NotImplementedError

    def has_choices(self) -> bool:
        """While it has, the sheet keeps one height, so that they stay under the pointer."""
        return True

    def hint(self) -> Hint | None:
        """It counts as seen once the player acts with it up."""
        return None

    def contents(self) -> Hashable:
        controller = self.controller
        shot = controller.shot(View.ELSEWHERE)
        return controller.shown, controller.busy, shot, self._landing.outcome

    def build(self, page: Page) -> None:
        controller, kit = self.controller, page.kit
        if controller.busy:
            window = page.free.scaled(kit.scale)
            page.add_room_control("skip", lambda _: window, self._skip)
        add_toolbar(page, "tools", self._all_tools(), self.context.prompt, widest=150, owner=self)
        is_wide = kit.width >= _ROOM_BESIDE
        if not is_wide:
            add_account(page, controller)
        width = min(_WIDTH, 0.52 * kit.width)
        sheet = Sheet(page, self.title(), width, side=1, fills=self.has_choices())
        self._draw_outcome(sheet.body)
        self.draw(page, sheet.body)
        sheet.finish()
        self._landing.is_cramped = page.free.width < _ROOM_FOR_DOORS * kit.width
        if is_wide:
            add_account(page, controller)
        if not controller.busy and (hint := self._due_hint()):
            draw_hint(page, page.canvas.layer(), hint)
        else:  # they stand in the same place
            add_subtitle(page, controller)

    def _due_hint(self) -> Hint | None:
        hint = self.hint()
        return hint if hint and hint.id not in self.context.session.settings.hints_seen else None

    def _draw_outcome(self, body: Column) -> None:
        if not (outcome := self._landing.outcome):
            return
        colour = GOLD if outcome.won is None else MINT if outcome.won else CORAL
        backing, top = body.canvas.layer(), body.take(GAP).y0
        inner = body.narrowed(12)
        inner.paragraph(render(outcome.title).upper(), theme.NAME.tinted(colour))
        inner.y -= GAP / 2
        inner.paragraph(render(outcome.text), theme.BODY._replace(size=16))
        card = body.take(inner.y - body.y, GAP)._replace(y0=top)
        backing.plaque(card, theme.CARD._replace(lines=((0, 1.5, colour),)))

    def _all_tools(self) -> list[Tool]:
        context = self.context
        cage = Tool("cage", tr("Your charms"), self._open_cage, tip=tr("Your charms and pocket."))
        return [
            *(
                tool._replace(activate=self.at_rest(tool.activate))
                for tool in [*self.tools(), cage]
            ),
            *self.hand.tools(),
            Tool("help", tr("Help"), context.open_help, Intent.HELP),
            Tool("pause", tr("Pause"), self._pause, Intent.PAUSE),
        ]

    def take_intent(self, intent: Intent) -> bool:
        if self.controller.busy and intent in (Intent.CONFIRM, Intent.PULL):
            self._skip()
            return True
        shortcuts = {Intent.BACK: self._pause} | {
            tool.intent: tool.activate for tool in self._all_tools() if tool.intent
        }
        if intent in shortcuts:
            self.context.sound("ui_press")
            shortcuts[intent]()
        return intent in shortcuts or intent is Intent.PULL  # a stray pull must spend nothing

    def at_rest(self, then: Callable[[], object]) -> Callable[[], object]:
        """For a control: pressed during an animation, it only skips that."""
        return lambda: self._skip() if self.controller.busy else then()

    def doing(self, action: Action) -> Callable[[], object]:
        return self.at_rest(partial(self._act, action))

    def ask_first(self, action: Action, title: str, warning: str, yes: str) -> None:
        """With no `warning`, it acts at once."""
        if warning:
            act = partial(self._act, action)
            self.context.open(QuestionScreen(self.context, title, warning, yes, act))
        else:
            self._act(action)

    def _act(self, action: Action) -> None:
        hint = self._due_hint()
        if self.controller.act(action) and hint:
            mark_seen(self.context, hint.id)

    def _skip(self) -> None:
        self.controller.hurry()

    def _open_cage(self) -> None:
        self.context.open(CageScreen(self.context, self.controller))

    def _pause(self) -> None:
        self.context.open(PauseScreen(self.context))
