"""Each trick that the stopped reels allow, with what it would pay, in the readout's words."""

from collections.abc import Iterator
from typing import NamedTuple

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Hold, Nudge, Roll
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.text import mark_picture
from cloverpit.core.paylines import Cell
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, Colour
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text

BITING = (0.95, 0.08, 0.08, 1)
# By the name of its key.
TRICKS: dict[str, Nudge | Roll] = {
    f"nudge_{way}_{reel}": Nudge(reel, step)
    for reel in range(COLUMNS)
    for way, step in (("down", 1), ("up", -1))
} | {f"roll_{row}": Roll(row) for row in range(ROWS)}
_ROW_NAMES = ("top", "middle", "bottom")
_HOLD_TRIALS, _TRIALS_A_FRAME = 100, 17


class Reading(NamedTuple):
    title: str
    note: str
    outcome: str
    colour: Colour = GOLD
    note_colour: Colour = SAGE


class Preview(NamedTuple):
    reading: Reading
    gain: str = ""  # for its key, if it would raise the pay
    cells: frozenset[Cell] = frozenset()  # that would win, where that is certain


class Previews:
    """Of one stop of the reels. A pay is slow to work out, so each waits to be asked for."""

    def __init__(self, run: DescentMachine, standing: Pay) -> None:
        self.run = run
        self.standing = standing
        self._known: dict[str, Preview] = {}

    def of(self, name: str) -> Preview:
        if name not in self._known:
            trick = TRICKS[name]
            self._known[name] = self._nudge(trick) if trick.kind == "nudge" else self._roll(trick)
        return self._known[name]

    def how_to_hold(self) -> Reading:
        return Reading("Hold the reels to keep", "Then respin the others", f"Pays {self._now}")

    def as_it_stands(self) -> Reading:
        reading = Reading("As the reels stand", "Play a trick, or collect", f"Pays {self._now}")
        if bite := self.standing.bite:
            return reading._replace(note=f"Bite: debt +{money_text(bite)}", note_colour=CORAL)
        return reading

    def respin(self, hold: Hold) -> Iterator[Reading]:
        """One for each frame while the trials run. The last has their mean."""
        run, total = self.run, 0
        loose = COLUMNS - len(run.jammed.union(hold.reels))
        title = (
            tr_n("Respin {count} reel", "Respin {count} reels", loose)
            if loose < COLUMNS
            else tr("Respin every reel")
        )
        reading = Reading(title, f"{self._price('hold')}. On average", f"{self._now} › …", IVORY)
        for trial, pay in enumerate(previews.hold(run, hold.reels, _HOLD_TRIALS)):
            total += pay
            if trial % _TRIALS_A_FRAME == 0:
                yield reading
        mean = (total + _HOLD_TRIALS // 2) // _HOLD_TRIALS
        outcome = f"{self._now} › about {money_text(mean)}"
        yield reading._replace(outcome=outcome, colour=self._colour(mean))

    def charges(self) -> tuple[str, str]:
        """How many are left, and what each kind of trick takes."""
        run, cost = self.run, self.run.trick_cost
        left = tr_n("{count} charge", "{count} charges", run.state.charges)
        nudge, roll, hold = (cost(its) or "free" for its in ("nudge", "roll", "hold"))
        left += ", last trick" if run.tricks_left == 1 else " left"
        return left, f"Nudge {nudge}  ·  Roll {roll}  ·  Respin {hold}"

    def _nudge(self, nudge: Nudge) -> Preview:
        pay = previews.nudge(self.run, nudge.reel, nudge.step)
        title = f"Nudge reel {nudge.reel + 1} {'down' if nudge.step > 0 else 'up'}"
        outcome, price = f"{self._now} › {money_text(pay.total)}", self._price("nudge")
        reading = Reading(title, price, outcome, self._colour(pay.total))
        if pay.bite:
            note = f"{price}. Bite: debt +{money_text(pay.bite)}"
            reading = reading._replace(note=note, note_colour=CORAL)
        elif self.standing.bite:
            reading = reading._replace(note=f"{price}. No bite", note_colour=MINT)
        return Preview(reading, self._gain(pay.total), winning_cells(pay))

    def _roll(self, roll: Roll) -> Preview:
        totals = sorted(pay.total for pay in previews.roll(self.run, roll.row))
        mean, outcome = sum(totals) // len(totals), " / ".join(map(money_text, totals))
        title, note = f"Roll the {_ROW_NAMES[roll.row]} row", f"{self._price('roll')}. Pays one of"
        gain = self._gain(mean)
        return Preview(Reading(title, note, outcome, self._colour(mean)), gain and f"AVG {gain}")

    @property
    def _now(self) -> str:
        return money_text(self.standing.total)

    def _price(self, trick: Trick) -> str:
        cost = self.run.trick_cost(trick)
        return tr_n("{count} charge", "{count} charges", cost) if cost else "Free"

    def _gain(self, pay: int) -> str:
        return f"+{money_text(pay - self.standing.total)}" if pay > self.standing.total else ""

    def _colour(self, pay: int) -> Colour:
        return MINT if pay > self.standing.total else CORAL if pay < self.standing.total else IVORY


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
