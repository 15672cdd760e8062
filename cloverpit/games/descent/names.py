"""The names of stakes, machines and house rules, as messages."""

from cloverpit.core.descent.progress import Progress
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.text import effects_text, goal_text, picture_of, source_name
from cloverpit.core.messages import Joined, Message, joined, listed, msg, named
from cloverpit.graphics.textures import Pictures


def stake_name(rules: DescentRules, stake: int) -> Message:
    return source_name(rules, Source("stake", str(stake)))


def machine_text(rules: DescentRules, machine: str) -> Joined:
    """Of a machine or a challenge: its blurb, what it starts with, and its effects."""
    start = rules.starts[machine]
    parts: list[Message | Joined] = [
        named("challenges" if machine in rules.challenges else "machines", machine, start.blurb)
    ]
    if wares := [*map(rules.ware_name, (*start.charms, *start.tools))]:
        parts.append(msg("You start with {wares}.", wares=listed(wares)))
    return joined([*parts, effects_text(rules, start.effects)])


def machine_picture(rules: DescentRules, machine: str, pictures: Pictures) -> str:
    if pictures.is_modded(machine):
        return machine
    start = rules.starts[machine]
    return start.picture or (picture_of(rules, start.charms[0]) if start.charms else "clover")


def house_rule_name(rules: DescentRules, rule: str) -> Message:
    return source_name(rules, Source("house", rule))


def unlock_text(rules: DescentRules, progress: Progress, deed: str) -> Message:
    have, need, _ = progress.deeds[deed]
    goal = goal_text(rules.deeds[deed])
    return msg("To unlock: {goal} ({have:money} of {need:money})", goal=goal, have=have, need=need)
