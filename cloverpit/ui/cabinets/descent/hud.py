"""The heads-up display: money against the debt, the house rule, and the items in the machine."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.descent.text import picture_of
from cloverpit.core.money import money_text
from cloverpit.graphics.palette import CORAL, GOLD, INK, IVORY, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.ui import theme
from cloverpit.ui.cabinets.descent.cards import house_rule_text, ware_tip
from cloverpit.ui.cabinets.descent.table import DescentTable
from cloverpit.ui.ledger import PADDING, Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Control, Page
from cloverpit.ui.widgets import Column

_CHIP = 36
_RULE = theme.SMALL._replace(size=14)


class Hud:
    def __init__(self, table: DescentTable) -> None:
        self._table = table

    def contents(self) -> Hashable:
        state = self._table.shown.state
        items = (*state.inventory.running.items(), *state.inventory.owned.items())
        return state.floor, state.house_rule, tuple(state.shelf), items

    def build(self, page: Page) -> None:
        table, run = self._table, self._table.shown
        floor = run.state.floor
        ledger = Ledger(
            f"Floor {floor}" + (f" of {run.last_floor}" if floor <= run.last_floor else ""),
            "MODDED"
            if table.seat.config.modded
            else run.rules.stakes[run.state.stake - 1].name.upper(),
            Figure("Money", lambda: money_text(table.shown.state.money)),
            (
                Figure("Spins left", lambda: str(table.shown.state.spins_left)),
                Figure("Charges", lambda: str(table.shown.state.charges)),
                Figure("Need / spin", self._pace),
            ),
            Gauge(self._share, lambda: f"Debt {money_text(table.debt)}", self._to_go),
        )
        spare = add_ledger(page, ledger, table)
        page.section(
            "house", (table.seat, run.state.seed, self.contents()), partial(self._draw_house, spare)
        )

    @property
    def _short(self) -> int:
        return max(0, self._table.debt - self._table.shown.state.money)

    def _share(self) -> float:
        return 1 - self._short * 1000 // max(1, self._table.debt) / 1000

    def _to_go(self) -> str:
        return f"{money_text(self._short)} to go" if self._short else "Covered"

    def _pace(self) -> str:
        spins = max(1, self._table.shown.state.spins_left)
        return money_text(-(-self._short // spins))

    def _draw_house(self, area: Rect, page: Page) -> None:
        run, backing = self._table.shown, page.canvas.layer()
        following = run.state.floor + 1
        body = Column(page, page.canvas, area.x0 + PADDING, min(area.width, 420) - 2 * PADDING)
        body.y = area.y0 + 12
        if rule := run.house_rule:
            self._draw_rule(body, "House rule", rule, spelt_out=True)
        if run.state.floor != run.last_floor:
            body.fact(f"Floor {following} debt", money_text(run.debt_on(following)), IVORY, _RULE)
            if coming := run.next_house_rule:
                self._draw_rule(body, "Its rule", coming, spelt_out=not rule)
        elif not rule:
            body.paragraph("Pay this debt, and you are free.", _RULE)
        self._draw_items(body, lowest=area.y1 - PADDING)
        rect = Rect(area.x0, area.y0, body.right + PADDING, min(area.y1, body.y + 12))
        backing.plaque(rect, theme.PANEL)
        page.panels.append(rect)

    def _draw_rule(self, body: Column, caption: str, rule: str, spelt_out: bool) -> None:
        rules, top = self._table.shown.rules, body.y
        name, text = rules.house_rules[rule].name, house_rule_text(rules, rule)
        in_force = rule == self._table.shown.house_rule
        body.fact(caption, name, CORAL if in_force else GOLD, _RULE)
        if spelt_out:
            body.paragraph(text, _RULE.tinted(IVORY))
        rect = Rect(body.left, top, body.right, body.y)
        body.add(
            Control(f"rule_{rule}", rect, body.canvas, tip=f"{name}\n{text}", pointer_only=True)
        )

    def _draw_items(self, body: Column, lowest: float) -> None:
        run = self._table.shown
        inventory, canvas = run.state.inventory, body.canvas
        items = [(item, f"{spins}") for item, spins in inventory.running.items()]
        items += [(item, f"×{copies}" * (copies > 1)) for item, copies in inventory.owned.items()]
        if not items:
            return
        body.y = min(body.y + 4, lowest - _CHIP)
        row, pitch = body.take(_CHIP, 4), min(_CHIP + 4, body.width / len(items))
        for at, (item, count) in enumerate(items):
            chip = Rect.sized(row.x0 + at * pitch, row.y0, pitch - 4, _CHIP)
            x, y = chip.centre
            canvas.picture(picture_of(run.rules, item), x, y - 3, min(_CHIP, pitch))
            body.add(Control(f"held_{item}", chip, canvas, tip=ware_tip(run.rules, item)))
            if not count:
                continue
            tab = Rect.around(x, chip.y1 - 3, min(24, pitch), 13)
            canvas.plaque(
                tab, theme.NOTE._replace(cut=3, fill=MINT if item in inventory.running else IVORY)
            )
            canvas.text(*tab.centre, count, theme.SMALL._replace(size=12, colour=INK), Align.CENTRE)
