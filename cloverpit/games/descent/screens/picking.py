"""What the screens for picking faces and cells share: the draft, its panel, and taking it back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.core.descent.actions import DropTool, UseTool
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.text import card_text, picture_of
from cloverpit.core.messages import Message, msg
from cloverpit.games.descent.draft import Draft, Use
from cloverpit.games.descent.strip_plan import StripPlan
from cloverpit.games.descent.view.workbench import Work
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, WHITE, Colour
from cloverpit.graphics.text import Align, Label
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

WIDTH = 310
_PICKS = {"face": msg("Pick a face"), "reel": msg("Pick a reel"), "cell": msg("Pick a symbol")}
# Where the two picks play different parts, by the kind of change.
_ROLES = {
    "copy": (msg("Pick the face to copy"), msg("Pick the face to cover")),
    "transplant": (msg("Pick the face to move"), msg("Pick the face that it goes below")),
    "clone": (msg("Pick the reel to copy"), msg("Pick the reel to cover")),
}


class Outcome(NamedTuple):
    figure: str
    note: str = ""
    colour: Colour = IVORY


_Reading: TypeAlias = Callable[[], Outcome]


class PickingScreen(CabinetScreen["DescentController"]):
    """The run is not touched until the player confirms, so quitting here changes nothing."""

    fades_in = False
    guard_seconds = 0.35

    def __init__(
        self, context: ScreenContext, controller: DescentController, action: Use | None
    ) -> None:
        super().__init__(context, controller)
        self.action = action
        self._parts = controller.view.parts

    @property
    def draft(self) -> Draft | None:
        return Draft(self.controller.shown, self.action) if self.action else None

    def focus_on(self, place: Place) -> None:
        raise NotImplementedError

    def put_away(self) -> None:
        """The player is done with the tool, whether or not it was used."""
        self.action = None
        self.context.close()

    def take_intent(self, intent: Intent) -> bool:
        draft = self.draft
        if intent is Intent.PAUSE:
            self.context.open(PauseScreen(self.context))
        elif draft and intent is Intent.BACK:
            self._take_back()
        elif draft and intent is Intent.PULL and not draft.next_pick:
            self._confirm()
        else:
            return super().take_intent(intent)
        return True

    def pick(self, place: Place) -> None:
        if not (draft := self.draft):
            return
        if not draft.next_pick:
            self.context.refuse(tr("Confirm it, or take it back."))
            return
        picked = draft.toggled(place)
        if len(picked.places) < len(draft.places):
            self.context.sound("ui_back")
        elif reason := picked.refusal:
            self.context.refuse(render(reason))
            return
        else:
            self._parts.bench.strike((place,))
        self.action = picked.action
        if not picked.next_pick:
            self.focus = "confirm"

    def tried(self, pointed: Place | None) -> Draft | None:
        """The draft as it would be if `pointed` were picked next."""
        draft = self.draft
        if not (draft and draft.next_pick and pointed):
            return draft
        tried = draft.toggled(pointed)
        return tried if len(tried.places) > len(draft.places) else draft

    def present(self, plan: StripPlan | None, pointed: tuple[Place, ...]) -> None:
        work, parts = Work(plan, pointed), self._parts
        if draft := self.draft:
            slot, is_tool = draft.action.slot, isinstance(draft.action, UseTool)
            work = work._replace(
                tool=picture_of(draft.run.rules, draft.ware),
                taken_from=(parts.pocket if is_tool else parts.case).centre_of(slot),
                pouch=slot if is_tool else None,
            )
        parts.bench.present(work)

    def add_panel(self, page: Page, draft: Draft, caption: str, reading: _Reading) -> None:
        rules, prompt = draft.run.rules, self.context.prompt
        sheet = Sheet(page, render(rules.ware_name(draft.ware)), WIDTH, side=-1)
        body = sheet.body
        body.paragraph(_step_text(draft).upper(), theme.NAME.tinted(GOLD), Align.CENTRE)
        add_outcome(page, body, caption, reading)
        body.paragraph(
            render(card_text(rules, draft.ware)), theme.SMALL.tinted(IVORY), Align.CENTRE
        )
        words = tr("Take back") if draft.places else tr("Put away")
        rows = [[Button("back", words, self._take_back, key=prompt(Intent.BACK))]]
        if not draft.next_pick:
            confirm = Button("confirm", tr("Confirm"), self._confirm, True, prompt(Intent.PULL))
            rows.insert(0, [confirm])
        elif isinstance(draft.action, UseTool) and not draft.places:
            drop = partial(ask_to_drop, self, draft.action.slot, self.put_away)
            rows.append([Button("drop", tr("Drop"), drop)])
        sheet.finish(*rows)

    def pay_outcome(self, draft: Draft | None) -> Outcome:
        """For a change to the stopped reels."""
        before = self.controller.view.shown_run.standing
        assert before
        if not (draft and draft.has_result):
            return Outcome(money_text(before.total))
        if reason := draft.refusal:
            return Outcome(money_text(before.total), render(reason), SAGE)
        after = draft.pay
        figure = tr("{now:money} › {pay:money}", now=before.total, pay=after.total)
        note = tr("No bite") if before.bite else ""
        if after.bite:
            note = tr("Bite: debt +{bite:money}", bite=after.bite)
        return Outcome(figure, note, change_colour(before.total, after.total))

    def _take_back(self) -> None:
        if not ((draft := self.draft) and draft.places):
            self.put_away()
            return
        self.context.sound("ui_back")
        self.action = draft.undone().action
        self.focus_on(draft.places[-1])

    def _confirm(self) -> None:
        if self.action and self.controller.act(self.action):
            self.put_away()


def ask_to_drop(
    screen: CabinetScreen[DescentController], slot: int, then: Callable[[], object]
) -> None:
    def drop() -> None:
        then()
        screen.controller.act(DropTool(slot))

    run, context = screen.controller.shown, screen.context
    text = tr("You lose your {tool}.", tool=run.rules.ware_name(run.state.pocket[slot]))
    context.open(QuestionScreen(context, tr("Drop it?"), text, tr("Drop"), drop))


def change_colour(before: float, after: float) -> Colour:
    return MINT if after > before else CORAL if after < before else IVORY


def add_outcome(page: Page, body: Column, caption: str, reading: _Reading) -> None:
    """A large figure on a card, with a note under it. `reading` is called in each frame."""
    card, canvas = body.take(96, GAP), body.canvas
    canvas.plaque(card, theme.CARD)
    x, width = card.centre[0], card.width - 2 * GAP
    canvas.text(x, card.y0 + 17, caption.upper(), theme.CAPTION, Align.CENTRE, width)
    figure = canvas.text(x, card.y0 + 47, "", theme.TITLE.tinted(WHITE), Align.CENTRE, width)
    note = canvas.text(x, card.y0 + 78, "", theme.SMALL.tinted(WHITE), Align.CENTRE, width)
    page.live.append(partial(_write, figure, note, reading))


def _write(figure: Label, note: Label, reading: _Reading) -> None:
    outcome = reading()
    for label, text in ((figure, outcome.figure), (note, outcome.note)):
        label.write(text)
        label.node.set_color_scale(outcome.colour)


def _step_text(draft: Draft) -> str:
    pick, done, count = draft.next_pick, len(draft.places), len(draft.change.picks)
    if not pick:
        return tr("Keep it?")
    step: Message = _PICKS[pick]
    if roles := _ROLES.get(draft.change.kind):
        step = roles[done]
    elif count > 1:
        step = msg("{step}: {number} of {count}", step=step, number=done + 1, count=count)
    return render(step)
