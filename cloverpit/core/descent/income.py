"""What each charm earned of a pay: about what the spin would have lost without it."""

from cloverpit.core.descent.pay import Pay


def add_income(income: dict[str, int], pay: Pay) -> None:
    """A step's gain is carried through the steps after it, so an early one gets its due."""
    groups = sum(group.pay for group in pay.groups)
    before = start = 0
    at_stake = pay.total  # the part of the final pay that the current sum becomes
    for kind, (origin, charm, _), _, group, total in pay.steps:
        if group is None:
            start, at_stake = 0, pay.total
        elif kind == "group":
            start, at_stake = before, pay.total * pay.groups[group].pay // max(1, groups)
        if origin == "charm" and total > start:
            income[charm] = income.get(charm, 0) + at_stake * (total - before) // (total - start)
        before = total
