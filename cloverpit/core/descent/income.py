"""What each charm earned of a pay: about what the spin would have lost without it."""

from cloverpit.core.descent.build import Build
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import DescentState


def income_of(state: DescentState) -> dict[str, int]:
    """Of each charm that the run has held, with what its marks paid."""
    return {charm: own + state.mark_income.get(charm, 0) for charm, own in state.income.items()}


def has_income(rules: DescentRules, charm: str) -> bool:
    """One that only changes the odds, the lines, the pay table or the tricks has none to count."""
    return any(effect.has_income for effect in rules.charms[charm].effects)


def add_income(state: DescentState, build: Build, pay: Pay) -> None:
    """A step is credited with its gain as the later steps multiply it."""
    groups = sum(group.pay for group in pay.groups)
    before = start = 0
    at_stake = pay.total  # the part of the final pay that the current sum becomes
    for kind, (origin, name, _), _, group, total in pay.steps:
        if group is None:
            start, at_stake = 0, pay.total
        elif kind == "group":
            start, at_stake = before, pay.total * pay.groups[group].pay // max(1, groups)
        if origin in ("charm", "mark") and total > start:
            earned = at_stake * (total - before) // (total - start)
            if origin == "charm":
                state.income[name] = state.income.get(name, 0) + earned
            elif group is not None:
                _share_out(state.mark_income, build, name, pay.groups[group].symbol, earned)
        before = total


def _share_out(income: dict[str, int], build: Build, mark: str, symbol: str, earned: int) -> None:
    """A face does not record which charm marked it, so the charms share by their chances."""
    markers = [bound for bound in build.markers if bound.effect.mark == mark]
    markers = [bound for bound in markers if bound.effect.symbol in (None, symbol)] or markers
    chances = max(1, sum(bound.effect.chance for bound in markers))
    for source, effect, _ in markers:
        if source.origin == "charm":
            income[source.id] = income.get(source.id, 0) + earned * effect.chance // chances
