"""The names of things in the rules, as messages."""

from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.messages import Message, msg, named


def ware_name(rules: DescentRules, ware: str) -> Message:
    return named("charms" if ware in rules.charms else "items", ware, rules.ware(ware).name)


def symbol_name(rules: DescentRules, symbol: str) -> Message:
    return named("symbols", symbol, rules.symbols[symbol].name)


def stake_name(rules: DescentRules, stake: int) -> Message:
    return named("stakes", stake, rules.stakes[stake - 1].name)


def machine_name(rules: DescentRules, machine: str) -> Message:
    return named("machines", machine, rules.machines[machine].name)


def house_rule_name(rules: DescentRules, rule: str) -> Message:
    return named("house_rules", rule, rules.house_rules[rule].name)


def floor_name(rules: DescentRules, floor: int) -> Message:
    if (beyond := floor - len(rules.floors)) > 0:
        return msg("The Deep {number}", number=beyond)
    return named("floors", floor, rules.floor(floor).name)
