"""The heads-up display: money against the debt, the house rule, and the items in the machine."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.text import picture_of
from cloverpit.core.messages import Message, msg, msg_in
from cloverpit.games.descent.landing_text import assessment_text, is_raised
from cloverpit.games.descent.names import house_rule_name, stake_name
from cloverpit.games.descent.screens.cards import house_rule_text, ware_tip
from cloverpit.graphics.palette import CORAL, GOLD, INK, IVORY, MINT, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.ledger import PADDING, Figure, Gauge, Ledger, add_ledger, add_low_ledger
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import run_mark
from cloverpit.ui.widgets import GAP, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CHIP, _INSET = 36, 12
_NARROWEST_NOTES = 200
_NOTE = theme.SMALL._replace(size=14)
_ROOM_BESIDE = 1.5  # width over height; a narrower window has no room for a column


class Hud:
    def __init__(self, controller: DescentController) -> None:
        self._controller = controller
        self._raised = False
        self._outlook: tuple[object, Message] = None, Message("")

    def contents(self) -> Hashable:
        state = self._controller.shown.state
        charms = tuple(held.charm for held in state.shelf)
        items = tuple(state.inventory.running), tuple(state.inventory.owned.items())
        return state.floor, state.finale_phase, state.house_rule, charms, items

    def build(self, page: Page, at_reels: bool = False) -> None:
        """With `at_reels`, it runs along the top of a squarish window, so the keys stay large."""
        controller, kit = self._controller, page.kit
        low = at_reels and not kit.portrait and kit.width < _ROOM_BESIDE * kit.height
        spare = (add_low_ledger if low else add_ledger)(page, self._ledger(), controller)
        key = controller.save_slot, controller.shown.state.seed, self.contents()
        page.section("notes", key, partial(self._draw_notes, spare, low))

    def _ledger(self) -> Ledger:
        controller, run = self._controller, self._controller.shown
        floor = run.state.floor
        if floor <= run.last_floor:
            title = tr("Floor {floor} of {last}", floor=floor, last=run.last_floor)
        else:
            title = tr("Floor {floor}", floor=floor)
        return Ledger(
            title,
            run_mark(controller.save_slot)
            or render(stake_name(run.rules, run.state.stake)).upper(),
            Figure(tr("Money"), lambda: money_text(controller.shown.state.money)),
            (
                Figure(tr("Spins left"), lambda: number_text(controller.shown.state.spins_left)),
                Figure(tr("Charges"), lambda: number_text(controller.shown.state.charges)),
            ),
            Gauge(self._share, _live(self._debt), _live(self._to_go)),
        )

    @property
    def _short(self) -> int:
        return max(0, self._controller.debt - self._controller.shown.state.money)

    def _share(self) -> float:
        return 1 - self._short * 1000 // max(1, self._controller.debt) / 1000

    def _debt(self) -> Message:
        return msg("Debt {debt:money}", debt=self._controller.debt)

    def _to_go(self) -> Message:
        if short := self._short:
            return msg("{short:money} to go", short=short)
        return msg_in("enough for the debt", "Covered")

    def _pace(self) -> Message:
        """A spin whose pay is not yet counted is still among the spins left."""
        controller, short = self._controller, self._short
        spins = controller.shown.state.spins_left + controller.unpaid
        if not short:
            return (
                msg("You have enough for the debt.")
                if controller.debt
                else msg("The debt is paid.")
            )
        if spins <= 1:
            return msg("You need {short:money} more.", short=short)
        return msg("You need {pay:money} from each spin.", pay=-(-short // spins))

    def _draw_notes(self, area: Rect, low: bool, page: Page) -> None:
        run, backing = self._controller.shown, page.canvas.layer()
        items = [*run.state.inventory.running, *run.state.inventory.owned]
        inner = area._replace(x1=area.x1 if low else min(area.x1, area.x0 + 420)).grown(-PADDING)
        beside = min(len(items) * (_CHIP + 4), 0.35 * inner.width) if low else 0
        if inner.width - beside < _NARROWEST_NOTES:
            beside = 0
        body = Column(page, page.canvas, inner.x0, inner.width - beside)
        body.y = area.y0 + _INSET
        self._draw_outlook(page, body, low)
        if low:
            chips = Rect.around(inner.x1 - beside / 2 + GAP, area.centre[1], beside, _CHIP)
            if items and not beside:
                chips = body.take(_CHIP)
            rect = area._replace(y1=max(area.y1, body.y + _INSET))
            page.free = page.free._replace(y0=rect.y1)
        else:
            body.y = min(body.y + 4, inner.y1 - _CHIP) if items else body.y
            chips = body.take(_CHIP + 4 if items else 0)
            rect = Rect(area.x0, area.y0, inner.x1 + PADDING, min(area.y1, body.y + _INSET))
        pitch = min(_CHIP + 4, chips.width / max(1, len(items)))
        for at, item in enumerate(items):
            self._draw_item(page, item, Rect.sized(chips.x0 + at * pitch, chips.y0, pitch, _CHIP))
        backing.plaque(rect, theme.PANEL)
        page.panels.append(rect)

    def _draw_outlook(self, page: Page, body: Column, low: bool) -> None:
        run = self._controller.shown
        page.keep_written(_line(body, "", IVORY), _live(self._pace))
        if rule := run.house_rule:
            self._draw_rule(body, rule, low, upcoming=False)
        if run.state.floor in (run.last_floor, MAX_FLOORS):
            _line(body, last_debt_text(run))
            if run.spin_cap:
                page.keep_written(_line(body, "", CORAL), self._cap)
            return
        top = body.y
        label = _line(body, "", WHITE)
        page.keep_written(label, self._next_debt)
        page.live.append(lambda: label.node.set_color_scale(GOLD if self._raised else _NOTE.colour))
        if terms := assessment_text(run):
            rect = Rect(body.left, top, body.right, body.y)
            body.add(Control("next_debt", rect, body.canvas, tip=render(terms), pointer_only=True))
        if rule := run.next_house_rule:
            self._draw_rule(body, rule, low, upcoming=True)

    def _next_debt(self) -> Message:
        run = self._controller.shown
        if (key := (run, run.state.floor)) != self._outlook[0]:  # a ride changes it in place
            debt = run.debt_on(run.state.floor + 1)
            self._raised = is_raised(run)
            if self._raised:
                self._outlook = key, msg("Next debt, raised: {debt:money}.", debt=debt)
            else:
                self._outlook = key, msg("The next debt is {debt:money}.", debt=debt)
        return self._outlook[1]

    def _cap(self) -> Message:
        cap = self._controller.shown.spin_cap or 0
        return msg("A spin brings {cap:money} at most.", cap=cap)

    def _draw_rule(self, body: Column, rule: str, low: bool, upcoming: bool) -> None:
        rules, top = self._controller.shown.rules, body.y
        name, text = render(house_rule_name(rules, rule)), house_rule_text(rules, rule)
        if upcoming:
            caption, colour = tr("Next house rule: {rule}", rule=text if low else name), GOLD
        else:
            caption, colour = tr("House rule: {rule}", rule=text if low else name), CORAL
        if not low:
            _line(body, caption, colour)
        body.paragraph(caption if low else text, _NOTE.tinted(colour))
        body.y -= GAP - 1
        rect, tip = Rect(body.left, top, body.right, body.y), f"{name}\n{text}"
        body.add(Control(f"rule_{rule}", rect, body.canvas, tip=tip, pointer_only=True))

    def _draw_item(self, page: Page, item: str, rect: Rect) -> None:
        run, canvas, (x, y) = self._controller.shown, page.canvas, rect.centre
        canvas.picture(picture_of(run.rules, item), x, y - 3, min(_CHIP, rect.width))
        chip = Rect.around(x, y, rect.width - 4, rect.height)
        page.controls.append(Control(f"held_{item}", chip, canvas, tip=ware_tip(run.rules, item)))
        copies = run.state.inventory.owned.get(item, 0)
        if copies == 1:
            return
        tab = Rect.around(x, rect.y1 - 3, min(24, rect.width), 13)
        canvas.plaque(tab, theme.NOTE._replace(cut=3, fill=IVORY if copies else MINT))
        style = theme.SMALL._replace(size=12, colour=INK)
        count = canvas.text(*tab.centre, tr("×{times}", times=copies), style, Align.CENTRE)
        if not copies:
            page.keep_written(count, partial(self._spins_left_of, item))

    def _spins_left_of(self, item: str) -> str:
        return number_text(self._controller.shown.state.inventory.running.get(item, 0))


def last_debt_text(run: DescentRun) -> str:
    if run.state.floor == MAX_FLOORS:
        return tr("There is no floor below this one.")
    if run.rules.finale and run.has_next_phase:
        left = len(run.rules.finale.phases) - 1 - run.state.finale_phase
        return tr_n(
            "{count} more debt follows this one.", "{count} more debts follow this one.", left
        )
    return tr("Pay this debt, and you are free.")


def _live(message: Callable[[], Message]) -> Callable[[], str]:
    """For a label that is read in every frame: it is translated only when the message changes."""
    cached = lru_cache(maxsize=1)(render)
    return lambda: cached(message())


def _line(body: Column, text: str, colour: Colour = _NOTE.colour) -> Label:
    y = body.take(18.5).centre[1]
    return body.canvas.text(body.left, y, text, _NOTE.tinted(colour), width=body.width)
