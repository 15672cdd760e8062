"""Who earned each part of a pay. The parts add up to the pay."""

from collections.abc import Iterator

from cloverpit.core.descent.build import Build
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import DescentState

_LOG_PLACES = 256


def income_of(state: DescentState) -> dict[str, int]:
    """Of each charm that the run has held, with what its marks paid."""
    return {charm: own + state.mark_income.get(charm, 0) for charm, own in state.income.items()}


def has_income(rules: DescentRules, charm: str) -> bool:
    """One that only changes the odds, the lines, the pay table or the tricks has none to count."""
    return any(effect.has_income for effect in rules.charms[charm].effects)


def add_income(state: DescentState, build: Build, pay: Pay) -> None:
    for won in pay.groups:
        part = _part_of(pay, won.pay)
        state.symbol_income[won.symbol] = state.symbol_income.get(won.symbol, 0) + part
        state.line_income[won.line] = state.line_income.get(won.line, 0) + part
    weights = list(_weights(pay))
    whole, plain = sum(weights), sum(step.amount for step in pay.steps if step.kind == "group")
    gained = max(0, pay.total - plain)
    for (_, (origin, name, _), _, group, _), weight in zip(pay.steps, weights, strict=True):
        if not weight:
            continue
        earned = gained * weight // whole
        if origin == "charm":
            state.income[name] = state.income.get(name, 0) + earned
        elif origin == "mark" and group is not None:
            _share_out(state.mark_income, build, name, pay.groups[group].symbol, earned)


def _part_of(pay: Pay, group_pay: int) -> int:
    return pay.total * group_pay // max(1, sum(group.pay for group in pay.groups))


def _weights(pay: Pay) -> Iterator[int]:
    """What is paid above the table is shared by how far each step multiplied the pay.

    So two charms that each double it get the same, whichever comes first.
    """
    before = start = 0
    at_stake = pay.total  # the part of the final pay that the current sum becomes
    for kind, _, _, group, total in pay.steps:
        if group is None:
            start, at_stake = 0, pay.total
        elif kind == "group":
            start, at_stake = before, _part_of(pay, pay.groups[group].pay)
        has_grown = kind != "group" and total > before > start
        yield at_stake * (_log(total - start) - _log(before - start)) if has_grown else 0
        before = total


def _log(amount: int) -> int:
    """To base 2, drawn straight between powers of two, so that it needs no float."""
    power = amount.bit_length() - 1
    return power * _LOG_PLACES + (amount * _LOG_PLACES >> power) - _LOG_PLACES


def _share_out(income: dict[str, int], build: Build, mark: str, symbol: str, earned: int) -> None:
    """A face does not record which charm marked it, so the charms share by their chances."""
    markers = [bound for bound in build.markers if bound.effect.mark == mark]
    markers = [bound for bound in markers if bound.effect.symbol in (None, symbol)]
    chances = max(1, sum(bound.effect.chance for bound in markers))
    for source, effect, _ in markers:
        if source.origin == "charm":
            income[source.id] = income.get(source.id, 0) + earned * effect.chance // chances
