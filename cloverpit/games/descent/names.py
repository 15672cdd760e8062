"""The names of stakes, machines and house rules, as messages."""

from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.text import source_name
from cloverpit.core.messages import Message


def stake_name(rules: DescentRules, stake: int) -> Message:
    return source_name(rules, Source("stake", str(stake)))


def machine_name(rules: DescentRules, machine: str) -> Message:
    return source_name(rules, Source("machine", machine))


def house_rule_name(rules: DescentRules, rule: str) -> Message:
    return source_name(rules, Source("house", rule))
