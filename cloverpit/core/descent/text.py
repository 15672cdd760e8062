"""The words on cards, steps and deeds."""

from cloverpit.core.descent.count_words import plural
from cloverpit.core.descent.counts import Gated
from cloverpit.core.descent.effects import Effect, Effects
from cloverpit.core.descent.events import Fired
from cloverpit.core.descent.feats import PEAKS, TOTALS
from cloverpit.core.descent.parts import Deed
from cloverpit.core.descent.pay import Pay, Step
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Held
from cloverpit.core.descent.wording import sentences
from cloverpit.core.fixed import ONE, decimal_text, percent_text
from cloverpit.core.money import money_text


def card_text(rules: DescentRules, ware: str) -> str:
    """Of a charm or an item."""
    if not (charm := rules.charms.get(ware)):
        return rules.store.items[ware].card_text(rules.symbols)
    marks = dict.fromkeys(effect.mark for effect in charm.effects if effect.kind == "mark")
    return " ".join(
        [
            *([f"Starts at level {charm.level}."] if charm.level else []),
            effects_text(rules, charm.effects),
            *(mark_text(rules, mark) for mark in marks),
        ]
    )


def effects_text(rules: DescentRules, effects: Effects) -> str:
    return " ".join(f"{sentence}." for sentence in sentences(rules, effects))


def held_text(rules: DescentRules, held: Held) -> str:
    """For a charm that grows: its level, and what that is worth now."""
    effects = rules.charms[held.charm].effects
    has_level = any(isinstance(effect, Gated) and "level" in effect.reads for effect in effects)
    return f"Level {held.level:,}{_worth(effects[0], held.level)}" if has_level else ""


def _worth(effect: Effect, level: int) -> str:
    if not (isinstance(effect, Gated) and effect.per and effect.per.count == "level"):
        return ""
    times = min(level, effect.per.most)
    match effect.kind:
        case "add":
            return f": +{money_text(effect.amount * times)}"
        case "percent" | "symbol_bonus":
            return f": {percent_text(effect.amount * times, signed=True)}"
        case "luck":
            return f": {decimal_text(effect.amount * times, signed=True)}"
        case "ramp":
            return f": ×{decimal_text(ONE + effect.step * times)}"
    return ""


def mark_text(rules: DescentRules, mark_id: str) -> str:
    mark = rules.marks[mark_id]
    gives = [
        *([f"+{money_text(mark.add)}"] if mark.add else []),
        *([f"×{decimal_text(mark.factor)}"] if mark.factor != ONE else []),
        *([plural(f"+{mark.charges} charge*", mark.charges)] if mark.charges else []),
    ]
    return f"Each {mark.name.lower()} symbol in a win gives {' and '.join(gives) or 'nothing'}."


def source_name(rules: DescentRules, source: Source) -> str:
    match source.origin:
        case "line":
            return rules.line_name(source.id)
        case "charm" | "item":
            return rules.ware(source.id).name
        case "mark":
            return rules.marks[source.id].name
        case "house":
            return rules.house_rules[source.id].name
        case "stake":
            return rules.stakes[int(source.id) - 1].name
        case "machine":
            return rules.machines[source.id].name


def step_text(rules: DescentRules, pay: Pay, step: Step) -> tuple[str, str]:
    """Who acts, and what they do."""
    who = source_name(rules, step.source)
    match step.kind:
        case "group":
            group = pay.groups[step.group or 0]
            who = f"{who}: {len(group.cells)} {rules.symbols[group.symbol].name}"
            return who, f"+{money_text(step.amount)}"
        case "add":
            return who, f"+{money_text(step.amount)}"
        case "percent":
            return who, percent_text(step.amount, signed=True)
        case "multiply":
            return who, f"×{decimal_text(step.amount)}"
        case "repeat":
            return who, "Again"


def picture_of(rules: DescentRules, ware: str) -> str:
    return rules.ware(ware).picture or ware


def mark_picture(rules: DescentRules, mark: str) -> str:
    """An unmarked face has none."""
    return mark and (rules.marks[mark].picture or mark)


def step_picture(rules: DescentRules, pay: Pay, step: Step) -> str:
    match step.source.origin:
        case "charm" | "item":
            return picture_of(rules, step.source.id)
        case "mark":
            return mark_picture(rules, step.source.id)
    symbol = rules.hazard.symbol if step.group is None else pay.groups[step.group].symbol
    return rules.symbols[symbol].picture or symbol


def fired_text(fired: Fired) -> str:
    match fired.what:
        case "money":
            return f"+{money_text(fired.amount)}"
        case "debt":
            return f"Debt +{money_text(fired.amount)}"
        case "level":
            return f"Level {fired.now:,}"
        case "charges" | "spins":
            return plural(f"+{fired.amount} {fired.what[:-1]}*", fired.amount)


def deed_text(deed: Deed) -> str:
    return (PEAKS | TOTALS)[deed.feat].format(money_text(deed.need)) + "."
