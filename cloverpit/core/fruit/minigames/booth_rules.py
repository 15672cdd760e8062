"""The config of the three booths, at which the player throws things. Times are in milliseconds."""

from typing import Annotated

from pydantic import Field

from cloverpit.core.fixed import Fixed
from cloverpit.core.schema import Ratio, Rule

ROWS = 3

Points = Annotated[int, Field(ge=0, le=10_000)]
_Wait = Annotated[int, Field(ge=1000, le=60_000)]
_Factor = Annotated[int, Field(ge=1, le=10)]
_Share = Annotated[Fixed, Ratio(0, 0.5)]
_Rows = Field(min_length=ROWS, max_length=ROWS)


class BoothRules(Rule):
    rack: Annotated[int, Field(ge=1, le=9)]
    refill: Annotated[int, Field(ge=300, le=10_000)]
    cost: Points
    hurry: Annotated[Fixed, Ratio(0, 1)]  # its share of any speed above 1
    rows: Annotated[tuple[Points, ...], _Rows]  # nearest first


class ShyRules(BoothRules):
    crossing: Annotated[tuple[Annotated[int, Field(ge=4000, le=60_000)], ...], _Rows]
    pair_share: _Share
    golden_share: _Share
    forfeit_share: _Share
    golden: _Factor
    second_hit: _Factor
    forfeit: Points


class PusherRules(BoothRules):
    stroke: _Wait
    spawn_every: _Wait
    stay: _Wait
    forfeit_share: _Share
    coin: Points
    forfeit: Points


class TossRules(BoothRules):
    swing: _Wait
    golden_every: _Wait
    golden: _Factor
    line: _Factor
