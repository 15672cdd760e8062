"""The words on cards, steps and unlock goals.

A card is written from its effects, so it stays true under any mod.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import assert_never

from cloverpit.core.descent.changes.base import Change
from cloverpit.core.descent.count_words import extra_charges, extra_spins
from cloverpit.core.descent.counters import goal_words
from cloverpit.core.descent.effects import Effects
from cloverpit.core.descent.events import Fired
from cloverpit.core.descent.parts import UnlockGoal
from cloverpit.core.descent.pay import Pay, Step
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Held
from cloverpit.core.fixed import decimal_message, percent_message
from cloverpit.core.messages import Joined, Message, joined, listed, msg, msg_in, msg_n, named


def card_text(rules: DescentRules, ware: str) -> Message | Joined:
    """Of a charm, a tool or an item."""
    if tool := rules.tools.get(ware):
        return changes_text(rules, tool.does)
    if not (charm := rules.charms.get(ware)):
        return rules.store.items[ware].card_text(rules.symbols)
    start = [msg("Starts at level {level:d}.", level=charm.level)] if charm.level else []
    footnotes = dict.fromkeys(filter(None, (effect.footnote(rules) for effect in charm.effects)))
    return joined([*start, *_sentences(rules, charm.effects), *footnotes])


def changes_text(rules: DescentRules, changes: Sequence[Change]) -> Joined:
    footnotes = dict.fromkeys(filter(None, (change.footnote(rules) for change in changes)))
    return joined([*(sentence(change.words(rules)) for change in changes), *footnotes])


def sentence(words: Message) -> Message:
    return msg_in("a card's sentence", "{clause:capital}.", clause=words)


def effects_text(rules: DescentRules, effects: Effects) -> Joined:
    return joined(_sentences(rules, effects))


def _sentences(rules: DescentRules, effects: Effects) -> Iterator[Message]:
    """Neighbours that wait for the same moment share a sentence."""
    for moment, group in groupby(effects, key=lambda effect: effect.trigger_words(rules)):
        clauses = [effect.words(rules) for effect in group]
        if moment:
            # Translators: as in "After a win: +2 spins and it breaks."
            yield msg("{moment}: {results}.", moment=moment, results=listed(clauses, "clauses"))
        else:
            yield from (msg_in("a card's sentence", "{clause}.", clause=one) for one in clauses)


def held_text(run: DescentRun, slot: int) -> Message | str:
    """What a charm that counts something gives right now. For any other, ""."""
    held = run.state.shelf[slot]
    charm, read = run.rules.charms[held.charm], run.counts().reader(slot)
    worth = next(filter(None, (effect.worth_now(read) for effect in charm.effects)), None)
    if not worth:
        return held_badge(run.rules, held)
    if charm.has_levels:
        return msg("Level {level}: {worth}", level=held.level, worth=worth)
    return msg("Right now: {worth}", worth=worth)


def held_badge(rules: DescentRules, held: Held) -> Message | str:
    """For a charm that grows: its worth, or else its level."""
    charm = rules.charms[held.charm]
    if not charm.has_levels:
        return ""
    worths = (effect.worth_at(held.level) for effect in charm.effects)
    return next(filter(None, worths), msg("Level {level}", level=held.level))


def mark_text(rules: DescentRules, mark_id: str) -> Message:
    return rules.marks[mark_id].describe(rules.mark_name(mark_id))


def source_name(rules: DescentRules, source: Source) -> Message:
    match source.origin:
        case "line":
            return rules.line_name(source.id)
        case "charm" | "item" | "tool":
            return rules.ware_name(source.id)
        case "mark":
            return rules.mark_name(source.id)
        case "house":
            return named("house_rules", source.id, rules.house_rules[source.id].name)
        case "stake":
            return named("stakes", source.id, rules.stakes[int(source.id) - 1].name)
        case "machine":
            return rules.machine_name(source.id)
        case "modifier":
            return named("modifiers", source.id, rules.modifiers[source.id].name)
        case "boss":
            return named("bosses", source.id, rules.bosses[source.id].name)
        case "event":
            return named("events", source.id, rules.events[source.id].name)
        case _:
            assert_never(source.origin)


def step_text(rules: DescentRules, pay: Pay, step: Step) -> tuple[Message, Message]:
    """Who acts, and what they do."""
    who = source_name(rules, step.source)
    match step.kind:
        case "group":
            group = pay.groups[step.group or 0]
            symbol, length = rules.symbol_name(group.symbol), len(group.cells)
            # Translators: as in "Top row: 3 Cherry".
            who = msg("{line}: {length} {symbol}", line=who, length=length, symbol=symbol)
            return who, msg("+{amount:money}", amount=step.amount)
        case "add":
            return who, msg("+{amount:money}", amount=step.amount)
        case "percent":
            return who, percent_message(step.amount, signed=True)
        case "multiply":
            return who, msg("×{factor}", factor=decimal_message(step.amount))
        case "repeat":
            return who, msg_in("a group pays again", "Again")
        case _:
            assert_never(step.kind)


def picture_of(rules: DescentRules, ware: str) -> str:
    return rules.ware(ware).picture or ware


def mark_picture(rules: DescentRules, mark: str) -> str:
    """An unmarked face has none."""
    return mark and (rules.marks[mark].picture or mark)


def step_picture(rules: DescentRules, pay: Pay, step: Step) -> str:
    if step.source.origin in ("charm", "item"):
        return picture_of(rules, step.source.id)
    if step.source.origin == "mark":
        return mark_picture(rules, step.source.id)
    symbol = rules.hazard.symbol if step.group is None else pay.groups[step.group].symbol
    return rules.symbols[symbol].picture or symbol


def fired_text(fired: Fired) -> Message:
    taken = -fired.amount
    match fired.what:
        case "money" if taken > 0:
            return msg("−{amount:money}", amount=taken)
        case "debt" if taken > 0:
            return msg("Debt −{amount:money}", amount=taken)
        case "charges" if taken > 0:
            return msg_n("−{count} charge", "−{count} charges", taken)
        case "spins" if taken > 0:
            return msg_n("−{count} spin", "−{count} spins", taken)
        case "money":
            return msg("+{amount:money}", amount=fired.amount)
        case "debt":
            return msg("Debt +{amount:money}", amount=fired.amount)
        case "level":
            return msg("Level {level}", level=fired.now)
        case "charges":
            return extra_charges(fired.amount)
        case "spins":
            return extra_spins(fired.amount)
        case _:
            assert_never(fired.what)


def goal_text(goal: UnlockGoal) -> Message:
    return goal_words(goal.feat, goal.need)
