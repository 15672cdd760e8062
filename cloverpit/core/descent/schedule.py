"""Which boss or house rule holds a floor. None comes twice before all have come once."""

from collections.abc import Sequence

from cloverpit.core import rng
from cloverpit.core.descent.figures.base import RunBase
from cloverpit.core.descent.parts import MAX_FLOORS


def boss_on(run: RunBase, floor: int) -> str | None:
    if not run.has("bosses"):
        return None
    rules = run.rules
    if rules.finale and run.is_finale(floor):
        return rules.finale.phases[0].boss
    reserved = {phase.boss for phase in rules.finale.phases} if rules.finale else set()
    pool = [
        name
        for name, boss in sorted(rules.bosses.items())
        if name not in reserved and (run.has("strips") or not boss.needs_strips)
    ]
    return _in_turn(run, pool, "boss", floor)


def house_rule_on(run: RunBase, floor: int) -> str | None:
    """Where there is no boss to hold the floor."""
    if boss_on(run, floor):
        return None
    return _in_turn(run, sorted(run.rules.house_rules), "house", floor)


def _in_turn(run: RunBase, pool: Sequence[str], stream: str, floor: int) -> str | None:
    turn, between = divmod(floor, run.rules.run.house_rule_every)
    if between or not pool or floor > MAX_FLOORS:
        return None
    lap, at = divmod(turn - 1, len(pool))
    return rng.pick(pool, rng.words(run.state.seed, stream, lap, at + 1))[at]
