"""The heads-up display: the round's figures, and what the player holds."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cloverpit.core.economy import Economy
from cloverpit.core.messages import Message, msg, msg_in, msg_n
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import PitState
from cloverpit.games.pit.screens.names import item_tip
from cloverpit.graphics.palette import INK, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import tr, tr_in
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.ledger import PADDING, Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import run_mark

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController

_CHIP, _CHIP_GAP = 47, 4
_NARROWEST = 110  # that holds its caption


def goal_share(economy: Economy, state: PitState) -> float:
    """The share of the way to this round's goal, not counting the money carried in."""
    before = economy.listed_goal(state.round - 1) if state.round else economy.starting_money
    # The money at the round's start is not stored, but a raised goal gives it to within a step.
    margin = economy.goal_margin_spins * economy.round_cost(state.round)
    least = max(before + state.bonuses, state.goal - margin - economy.goal_step)
    start = min(least, state.goal - 1)
    return min(1.0, max(0, state.money - start) / (state.goal - start))


class _Holding(NamedTuple):
    item: str
    copies: int  # 0 for a running item


class Hud:
    def __init__(self, controller: PitController) -> None:
        self._controller = controller

    @property
    def _run(self) -> PitRun:
        return self._controller.shown

    def contents(self) -> tuple[int, tuple[_Holding, ...], str]:
        run = self._run
        return run.state.round, tuple(self._holdings()), self._mark()

    def _mark(self) -> str:
        used_command = self._run.state.commands_used
        return run_mark(self._controller.save_slot) or (tr("NO RECORD") if used_command else "")

    def build(self, page: Page) -> None:
        round_number, holdings, mark = self.contents()
        debt = tr("DEBT ×{debt:money}", debt=self._run.debt)
        ledger = Ledger(
            tr("Round {number:d}", number=round_number + 1),
            f"{mark} · {debt}" if mark else debt,
            Figure(tr("Money"), lambda: money_text(self._run.state.money)),
            [
                Figure(tr("Spins left"), lambda: money_text(self._run.state.spins_left)),
                Figure(tr_in("free spins", "Free"), lambda: money_text(self._run.state.free_spins)),
                Figure(tr("Spin cost"), lambda: money_text(self._run.spin_cost)),
            ],
            Gauge(self._share, self._goal, self._to_go),
        )
        shelf = add_ledger(page, ledger, owner=self._controller)
        page.section("holdings", holdings, partial(self._draw_holdings, shelf))

    def _share(self) -> float:
        return goal_share(self._run.rules.economy, self._run.state)

    def _goal(self) -> Message:
        return msg("Goal {goal:money}", goal=self._run.state.goal)

    def _to_go(self) -> Message:
        short = self._run.state.goal - self._run.state.money
        return msg("{short:money} to go", short=short) if short > 0 else msg_in("goal", "Reached")

    def _holdings(self) -> Iterator[_Holding]:
        inventory = self._run.state.inventory
        yield from (_Holding(item, 0) for item in inventory.running)
        yield from (_Holding(item, copies) for item, copies in inventory.owned.items())

    def _draw_holdings(self, area: Rect, page: Page) -> None:
        holdings = list(self._holdings())
        if not holdings:
            return
        inner = Rect(area.x0 + PADDING, area.y0 + 38, area.x1 - PADDING, area.y1 - PADDING)
        pitch = float(_CHIP + _CHIP_GAP)
        while (across := int((inner.width + _CHIP_GAP) // pitch)) * (inner.height // pitch) < len(
            holdings
        ):
            if pitch < 10:
                break
            pitch *= 0.9  # a mod can sell more items than fit at full size
        across = max(1, across)
        rows = -(-len(holdings) // across)
        rect = area._replace(y1=inner.y0 + rows * pitch + PADDING - _CHIP_GAP)
        if page.kit.portrait:  # where the room for it is far wider than the ledger
            needed = min(across, len(holdings)) * pitch - _CHIP_GAP + 2 * PADDING
            rect = rect._replace(x1=min(rect.x1, rect.x0 + max(needed, _NARROWEST)))
        page.canvas.plaque(rect, theme.PANEL)
        page.panels.append(rect)
        page.canvas.text(inner.x0, area.y0 + 23, tr("YOUR ITEMS"), theme.CAPTION)
        for index, holding in enumerate(holdings):
            row, column = divmod(index, across)
            size = pitch - _CHIP_GAP
            chip = Rect.sized(inner.x0 + column * pitch, inner.y0 + row * pitch, size, size)
            self._draw_chip(page, page.canvas, chip, holding)

    def _draw_chip(self, page: Page, canvas: Canvas, chip: Rect, holding: _Holding) -> None:
        rules = self._run.rules
        item = rules.store.items[holding.item]
        canvas.plaque(chip, theme.CARD)
        (x, y), room_for_tab = chip.centre, 0 if holding.copies else 10
        size = chip.width - 4 - room_for_tab
        canvas.picture(item.picture or holding.item, x, y - room_for_tab / 2, size)
        style = theme.SMALL._replace(size=13, colour=INK)
        if not holding.copies:
            tab = Rect(chip.x0 + 2, chip.y1 - 13, chip.x1 - 2, chip.y1 + 2)
            canvas.plaque(tab, theme.NOTE._replace(cut=3, fill=MINT))
            left = canvas.text(*tab.centre, "", style, Align.CENTRE, tab.width - 4)
            page.keep_written(left, partial(self._spins_left, holding.item))
        elif holding.copies > 1:
            tab = Rect(chip.x1 - 24, chip.y1 - 13, chip.x1, chip.y1 + 2)
            canvas.plaque(tab, theme.NOTE._replace(cut=3))
            copies = f"×{number_text(holding.copies, 'd')}"
            canvas.text(*tab.centre, copies, style, Align.CENTRE, tab.width - 2)
        tip = item_tip(rules, holding.item)
        page.controls.append(Control(f"held_{holding.item}", chip, canvas, tip=tip))

    def _spins_left(self, item: str) -> Message:
        spins = self._run.state.inventory.running.get(item, 0)
        # Translators: the spins for which an item still works.
        return msg_n("{count:money} left", "{count:money} left", spins)
