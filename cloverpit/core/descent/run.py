"""A run's state read through its rules: the figures that a player can see."""

from cloverpit.core.descent.figures.spin import SpinFigures
from cloverpit.core.descent.figures.wares import WareFigures


class DescentRun(SpinFigures, WareFigures):
    """It plays no action; `DescentMachine` does."""
