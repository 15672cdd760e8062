"""Previews of the tricks: what each would pay, as text for the readout above the reels."""

from collections.abc import Iterator
from typing import NamedTuple

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Hold, Nudge, Roll
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.text import mark_picture
from cloverpit.core.messages import msg, msg_in
from cloverpit.core.paylines import Cell
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, Colour
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text

BITING = (0.95, 0.08, 0.08, 1)
# By the name of its key.
TRICKS: dict[str, Nudge | Roll] = {
    f"nudge_{way}_{reel}": Nudge(reel, step)
    for reel in range(COLUMNS)
    for way, step in (("down", 1), ("up", -1))
} | {f"roll_{row}": Roll(row) for row in range(ROWS)}
_ROLL_TITLES = (msg("Roll the top row"), msg("Roll the middle row"), msg("Roll the bottom row"))
_HOLD_TRIALS, _TRIALS_A_FRAME = 100, 17


class Readout(NamedTuple):
    title: str
    note: str
    outcome: str
    colour: Colour = GOLD
    note_colour: Colour = SAGE


class Preview(NamedTuple):
    readout: Readout
    gain: str = ""  # for its key, if it would raise the pay
    cells: frozenset[Cell] = frozenset()  # the cells that would win, if the outcome is certain


class Previews:
    """For one stop of the reels. Scoring is slow, so each preview is worked out on demand."""

    def __init__(self, run: DescentMachine, standing: Pay) -> None:
        self.run = run
        self.standing = standing
        self._known: dict[str, Preview] = {}

    def of(self, name: str) -> Preview:
        if name not in self._known:
            trick = TRICKS[name]
            self._known[name] = self._nudge(trick) if trick.kind == "nudge" else self._roll(trick)
        return self._known[name]

    def how_to_hold(self) -> Readout:
        return Readout(tr("Hold the reels to keep"), tr("Then respin the others"), self._pays_now)

    def as_it_stands(self) -> Readout:
        readout = Readout(tr("As the reels stand"), tr("Play a trick, or collect"), self._pays_now)
        if bite := self.standing.bite:
            return readout._replace(
                note=tr("Bite: debt +{bite:money}", bite=bite), note_colour=CORAL
            )
        return readout

    def respin(self, hold: Hold) -> Iterator[Readout]:
        """One for each frame while the trials run. The last has their mean."""
        run, total = self.run, 0
        loose = COLUMNS - len(run.jammed.union(hold.reels))
        title = (
            tr_n("Respin {count} reel", "Respin {count} reels", loose)
            if loose < COLUMNS
            else tr("Respin every reel")
        )
        note = tr("{price}. On average", price=self._price("hold"))
        readout = Readout(title, note, tr("{now:money} › …", now=self.standing.total), IVORY)
        for trial, pay in enumerate(previews.hold(run, hold.reels, _HOLD_TRIALS)):
            total += pay
            if trial % _TRIALS_A_FRAME == 0:
                yield readout
        mean = (total + _HOLD_TRIALS // 2) // _HOLD_TRIALS
        outcome = tr("{now:money} › about {mean:money}", now=self.standing.total, mean=mean)
        yield readout._replace(outcome=outcome, colour=self._colour(mean))

    def charges(self) -> tuple[str, str]:
        """How many are left, and what each kind of trick costs."""
        run, charges = self.run, self.run.state.charges
        if run.tricks_left == 1:
            left = tr_n("{count} charge, last trick", "{count} charges, last trick", charges)
        else:
            left = tr_n("{count} charge left", "{count} charges left", charges)
        free = msg_in("price", "free")
        # Translators: each place is a number of charges, or "free".
        prices = tr(
            "Nudge {nudge}  ·  Roll {roll}  ·  Respin {hold}",
            nudge=run.trick_cost("nudge") or free,
            roll=run.trick_cost("roll") or free,
            hold=run.trick_cost("hold") or free,
        )
        return left, prices

    def _nudge(self, nudge: Nudge) -> Preview:
        pay = previews.nudge(self.run, nudge.reel, nudge.step)
        if nudge.step > 0:
            title = tr("Nudge reel {reel} down", reel=nudge.reel + 1)
        else:
            title = tr("Nudge reel {reel} up", reel=nudge.reel + 1)
        outcome = tr("{now:money} › {pay:money}", now=self.standing.total, pay=pay.total)
        price = self._price("nudge")
        readout = Readout(title, price, outcome, self._colour(pay.total))
        if pay.bite:
            note = tr("{price}. Bite: debt +{bite:money}", price=price, bite=pay.bite)
            readout = readout._replace(note=note, note_colour=CORAL)
        elif self.standing.bite:
            readout = readout._replace(note=tr("{price}. No bite", price=price), note_colour=MINT)
        return Preview(readout, self._gain(pay.total), winning_cells(pay))

    def _roll(self, roll: Roll) -> Preview:
        totals = sorted(pay.total for pay in previews.roll(self.run, roll.row))
        mean, outcome = sum(totals) // len(totals), " / ".join(map(money_text, totals))
        # Translators: the four possible pays are listed beside it.
        note = tr("{price}. Pays one of", price=self._price("roll"))
        readout = Readout(render(_ROLL_TITLES[roll.row]), note, outcome, self._colour(mean))
        gain = self._gain(mean)
        # Translators: the average gain, on a narrow key.
        return Preview(readout, gain and tr("AVG {gain}", gain=gain))

    @property
    def _pays_now(self) -> str:
        return tr("Pays {pay:money}", pay=self.standing.total)

    def _price(self, trick: Trick) -> str:
        cost = self.run.trick_cost(trick)
        return tr_n("{count} charge", "{count} charges", cost) if cost else tr_in("price", "Free")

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
    """The pictures of the symbol that `nudge` would bring in, and of its mark."""
    symbol, mark = run.state.drums.reel(nudge.reel)[0 if nudge.step > 0 else -1]
    pictures = run.rules.symbols[symbol].picture or symbol, mark_picture(run.rules, mark)
    return [picture for picture in pictures if picture]
