"""The model of a stage's `start`. What it leaves out is as in a new endless game."""

from cloverpit.core.schema import Count, Rule


class GemsStart(Rule):
    credits: Count | None = None
