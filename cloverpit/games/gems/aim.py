"""An exact shift while the player aims it. Nothing is spent or saved until it is made."""

from typing import NamedTuple

from cloverpit.core.gems.board import SHIFTS, Arrow

# The controls that lie over the last four cells of the line being aimed.
SHIFT_CONTROLS = {f"shift_{by}": by for by in SHIFTS}


class Aim(NamedTuple):
    arrow: Arrow | None = None  # None until a line is chosen
    by: int = 0

    def stepped(self, step: int) -> "Aim":
        return self._replace(by=SHIFTS[(SHIFTS.index(self.by) + step) % len(SHIFTS)])
