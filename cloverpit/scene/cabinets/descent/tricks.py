"""Each trick that the stopped reels allow, with what it would pay."""

from typing import NamedTuple

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Hold, Nudge, Roll, TrickAction
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.text import mark_picture
from cloverpit.core.money import money_text
from cloverpit.core.paylines import Cell
from cloverpit.core.symbols import COLUMNS, ROWS

BITING = (0.95, 0.08, 0.08, 1)
_HOLD_TRIALS = 100


class Preview(NamedTuple):
    action: TrickAction
    allowed: bool
    title: str
    outcome: str
    gain: int  # on average, against the pay as it stands
    cells: frozenset[Cell] = frozenset()  # that would win, where that is certain


def winning_cells(pay: Pay) -> frozenset[Cell]:
    return frozenset(cell for group in pay.groups for cell in group.cells)


def hazard_cells(run: DescentMachine) -> list[Cell]:
    grid, hazard = run.state.drums.grid, run.rules.hazard.symbol
    return [(row, at) for row in range(ROWS) for at in range(COLUMNS) if grid[row][at] == hazard]


def entering_face(run: DescentMachine, nudge: Nudge) -> list[str]:
    """The pictures of the symbol that it would bring in, and of its mark."""
    symbol, mark = run.state.drums.reel(nudge.reel)[0 if nudge.step > 0 else -1]
    pictures = run.rules.symbols[symbol].picture or symbol, mark_picture(run.rules, mark)
    return [picture for picture in pictures if picture]


def preview_tricks(run: DescentMachine, standing: Pay) -> dict[str, Preview]:
    """Nudges and rolls, by the name of their key."""
    found = {}
    for reel in range(COLUMNS):
        for way, step in (("down", 1), ("up", -1)):
            pay = previews.nudge(run, reel, step)
            outcome = f"{money_text(standing.total)} › {money_text(pay.total)}"
            if bool(pay.bite) != bool(standing.bite):
                outcome += ", BITES" if pay.bite else ", NO BITE"
            preview = _preview(run, Nudge(reel, step), f"Nudge {way}", outcome)
            gain, cells = pay.total - standing.total, winning_cells(pay)
            found[f"nudge_{way}_{reel}"] = preview._replace(gain=gain, cells=cells)
    for row in range(ROWS):
        totals = sorted(pay.total for pay in previews.roll(run, row))
        outcome = " / ".join(map(money_text, totals))
        gain = sum(totals) // len(totals) - standing.total
        found[f"roll_{row}"] = _preview(run, Roll(row), "Roll for one of", outcome)._replace(
            gain=gain
        )
    return found


def preview_hold(run: DescentMachine, standing: Pay, hold: Hold) -> Preview:
    held = hold.reels
    mean = round(previews.hold(run, held, _HOLD_TRIALS))
    loose = COLUMNS - len(run.jammed.union(held))
    outcome = f"{money_text(standing.total)} › ABOUT {money_text(mean)}"
    title = f"Spin {loose} again" if loose < COLUMNS else "Spin all again"
    return _preview(run, hold, title, outcome)._replace(gain=mean - standing.total)


def _preview(run: DescentMachine, action: TrickAction, title: str, outcome: str) -> Preview:
    cost = run.trick_cost(action.kind)
    price = f"{cost} charge{'s' * (cost != 1)}" if cost else "Free"
    return Preview(action, run.check(action) is None, f"{price}: {title}".upper(), outcome, 0)
