"""The heads-up display: the round's figures, and what the player holds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cloverpit.core.money import money_text
from cloverpit.core.pit.run import PitRun
from cloverpit.graphics.palette import BRASS, GOLD, INK, IVORY, MINT, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.host import Host
from cloverpit.ui.page import Control, Page
from cloverpit.ui.theme import MARGIN

_WIDTH, _LEDGER_HEIGHT = 236, 232
_LANDSCAPE_HEIGHT = 460  # with a full shelf of items; this puts the money level with the reels
_PADDING = 18
_CHIP, _CHIP_GAP = 47, 4


class _Holding(NamedTuple):
    item: str
    copies: int  # 0 for a running item


class Hud:
    def __init__(self, host: Host) -> None:
        self._host = host

    @property
    def _run(self) -> PitRun:
        return self._host.table.shown

    def contents(self) -> tuple[int, tuple[_Holding, ...], str]:
        run = self._run
        return run.state.round, tuple(self._holdings()), self._mark()

    def _mark(self) -> str:
        if self._host.session.config.modded:
            return "MODDED · "
        return "NO RECORD · " if self._run.state.commands_used else ""

    def build(self, page: Page) -> None:
        """Down the left side, or across the top in portrait."""
        kit, (round_number, holdings, mark) = page.kit, self.contents()
        ledger = Rect.sized(MARGIN, MARGIN, _WIDTH, _LEDGER_HEIGHT)
        if kit.portrait:
            shelf = Rect(ledger.x1 + 8, MARGIN, kit.width - MARGIN, ledger.y1)
            page.free = page.free._replace(y0=ledger.y1)
        else:
            ledger = ledger.moved(0, max(0, kit.height - 2 * MARGIN - _LANDSCAPE_HEIGHT))
            shelf = Rect(MARGIN, ledger.y1 + 8, ledger.x1, kit.height - MARGIN)
            page.free = page.free._replace(x0=ledger.x1)
        page.section("ledger", (round_number, mark), partial(self._draw_ledger, ledger))
        page.section("holdings", holdings, partial(self._draw_holdings, shelf))

    def _draw_ledger(self, rect: Rect, page: Page) -> None:
        canvas, run = page.canvas, self._run
        canvas.plaque(rect, theme.PANEL)
        page.panels.append(rect)
        inner = rect.grown(-_PADDING)
        left, right, top = inner.x0, inner.x1, inner.y0
        canvas.text(left, top + 8, f"ROUND {run.state.round + 1}", theme.NAME.tinted(GOLD))
        debt = f"{self._mark()}DEBT ×{money_text(run.debt)}"
        canvas.text(right, top + 8, debt, theme.CAPTION, Align.RIGHT, 120)
        canvas.fill(Rect(left, top + 25, right, top + 26), faded(BRASS, 0.5))

        canvas.text(left, top + 66, "MONEY", theme.CAPTION)
        money = canvas.text(right, top + 54, "", theme.FIGURE, Align.RIGHT, 150)
        gauge = Rect(left, top + 84, right, top + 102)
        canvas.plaque(gauge, theme.CARD)
        track, bar = gauge.grown(-4), canvas.layer()
        bar.fill(Rect(0, 0, track.width, track.height), (0.16, 0.6, 0.3, 1), top=MINT)
        bar.move(track.x0, track.y0)
        goal = canvas.text(left, top + 116, "", theme.SMALL.tinted(IVORY), width=96)
        to_go = canvas.text(right, top + 116, "", theme.SMALL.tinted(GOLD), Align.RIGHT, 96)
        canvas.fill(Rect(left, top + 134, right, top + 135), faded(BRASS, 0.5))

        figures = []
        for index, caption in enumerate(("SPINS LEFT", "FREE", "SPIN COST")):
            x = left + inner.width * (0.16, 0.5, 0.84)[index]
            canvas.text(x, top + 151, caption, theme.CAPTION._replace(size=13), Align.CENTRE)
            figures.append(canvas.text(x, top + 179, "", theme.AMOUNT, Align.CENTRE, 62))

        def refresh() -> None:
            run = self._run
            state, short = run.state, run.state.goal - run.state.money
            money.write(money_text(state.money))
            goal.write(f"Goal {money_text(state.goal)}")
            to_go.write(f"{money_text(short)} to go" if short > 0 else "Reached")
            bar.node.set_sx(max(0.001, min(state.money, state.goal) / state.goal))
            amounts = (state.spins_left, state.free_spins, run.spin_cost)
            for figure, amount in zip(figures, amounts, strict=True):
                figure.write(money_text(amount))

        page.live.append(refresh)

    def _holdings(self) -> Iterator[_Holding]:
        inventory = self._run.state.inventory
        yield from (_Holding(item, 0) for item in inventory.running)
        yield from (_Holding(item, copies) for item, copies in inventory.owned.items())

    def _draw_holdings(self, area: Rect, page: Page) -> None:
        holdings = list(self._holdings())
        if not holdings:
            return
        inner = Rect(area.x0 + _PADDING, area.y0 + 38, area.x1 - _PADDING, area.y1 - _PADDING)
        pitch = float(_CHIP + _CHIP_GAP)
        while (across := int((inner.width + _CHIP_GAP) // pitch)) * (inner.height // pitch) < len(
            holdings
        ):
            if pitch < 10:
                break
            pitch *= 0.9  # a mod can sell more items than fit at full size
        across = max(1, across)
        rows = -(-len(holdings) // across)
        rect = area._replace(y1=inner.y0 + rows * pitch + _PADDING - _CHIP_GAP)
        page.canvas.plaque(rect, theme.PANEL)
        page.panels.append(rect)
        page.canvas.text(inner.x0, area.y0 + 23, "YOUR ITEMS", theme.CAPTION)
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
            page.live.append(lambda: left.write(f"{self._spins_left(holding.item)} left"))
        elif holding.copies > 1:
            tab = Rect(chip.x1 - 24, chip.y1 - 13, chip.x1, chip.y1 + 2)
            canvas.plaque(tab, theme.NOTE._replace(cut=3))
            canvas.text(*tab.centre, f"×{holding.copies}", style, Align.CENTRE, tab.width - 2)
        tip = f"{item.name}\n{item.card_text(rules.symbols)}"
        page.controls.append(Control(f"held_{holding.item}", chip, canvas, tip=tip))

    def _spins_left(self, item: str) -> str:
        return money_text(self._run.state.inventory.running.get(item, 0))
