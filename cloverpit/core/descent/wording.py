"""Effects in words. A card is written from its effects, so it stays true under any config."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from cloverpit.core import effects as classic
from cloverpit.core.descent.count_words import condition, counted, group_of, plural
from cloverpit.core.descent.counts import MOST, Gated
from cloverpit.core.descent.effects import (
    MAX_COMPOUNDING,
    SPIN_TRIGGERS,
    Adjust,
    Effect,
    PayEffect,
    Reaction,
    ReelEffect,
    RuleEffect,
)
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.fixed import ONE, decimal_text, percent_text
from cloverpit.core.money import money_text

_TRIGGERS = {
    "spin": "After each spin",
    "win": "After a win",
    "loss": "After a losing spin",
    "bite": "When bitten",
    "floor": "On each new floor",
    "payment": "When a debt is paid",
    "shortfall": "When the last spin leaves you short",
    "purchase": "When you buy anything",
    "sale": "When you sell a charm",
}
_STATS = {
    "spins": "{by} spin* on each floor",
    "charges": "{by} charge* on each floor",
    "slots": "{by} shelf slot*",
    "purchases": "The store sells {size} charm* {more} on each floor",
    "nudge_cost": "Nudges cost {size} charge* {more}",
    "roll_cost": "Rolls cost {size} charge* {more}",
    "hold_cost": "Holds cost {size} charge* {more}",
    "free_tricks": "{by} free trick* on each spin",
}
_RATES = {
    "debt": "Debts",
    "prices": "Prices",
    "interest": "Interest",
    "interest_cap": "The cap on interest",
    "early_reward": "The reward for paying early",
    "bite": "The debt from bites",
}


def sentences(rules: DescentRules, effects: Sequence[Effect]) -> list[str]:
    """Neighbours that wait for the same moment share a sentence."""
    parts = groupby((_parts(rules, effect) for effect in effects), key=itemgetter(0))
    written = []
    for moment, group in parts:
        deeds = [deed for _, deed in group]
        written += [f"{moment}: {_listed(deeds)}"] if moment else deeds
    return written


def _parts(rules: DescentRules, effect: Effect) -> tuple[str, str]:
    """The moment that it waits for, if any, and what it does."""
    match effect.kind:
        case "add" | "percent" | "multiply" | "ramp" | "repeat":
            return "", _paying(rules, effect) + _when(rules, effect)
        case "gain" | "grant" | "grow" | "reset" | "shatter":
            when = _when(rules, effect, of_a_spin=effect.trigger in SPIN_TRIGGERS)
            return _TRIGGERS[effect.trigger] + when, _reaction(effect) + _per(rules, effect)
        case "symbol_bonus" | "luck" | "convert" | "mark" | "tame":
            return "", _reel_effect(rules, effect)
        case _:
            return "", _rule_effect(rules, effect)


def _paying(rules: DescentRules, effect: PayEffect) -> str:
    pays = f"Each {plural(group_of(rules, effect.each), 1)} pays" if effect.each else "Pay"
    per = _per(rules, effect)
    match effect.kind:
        case "add":
            return f"{pays} +{money_text(effect.amount)}{per}"
        case "percent":
            return f"{pays} {percent_text(effect.amount, signed=True)}{per}"
        case "multiply":
            return f"{pays} ×{decimal_text(effect.factor)}{_per(rules, effect, MAX_COMPOUNDING)}"
        case "ramp":
            return f"{pays} ×(1 + {decimal_text(effect.step)}{per})"
        case "repeat":
            return f"{pays} {'again' if effect.again == 1 else f'{effect.again} more times'}{per}"


def _reaction(effect: Reaction) -> str:
    match effect.kind:
        case "gain" if effect.what == "money":
            return f"gain {percent_text(effect.share)} of the floor's debt"
        case "gain":
            return f"the debt grows by {percent_text(effect.share)}"
        case "grant":
            return plural(f"+{effect.amount} {effect.what[:-1]}*", effect.amount)
        case "grow":
            return plural(f"{effect.by:+} level*", effect.by)
        case "reset":
            return "its level resets"
        case "shatter":
            return "it breaks"


def _reel_effect(rules: DescentRules, effect: ReelEffect) -> str:
    symbols = rules.symbols
    match effect.kind:
        case "symbol_bonus" | "luck":
            return classic.describe(effect, symbols, _per(rules, effect) + _when(rules, effect))
        case "convert":
            how_many = "All" if effect.share == ONE else percent_text(effect.share) + " of"
            return (
                f"{how_many} {symbols[effect.symbol].name} symbols "
                f"turn to {symbols[effect.into].name}"
            )
        case "mark":
            how_many = percent_text(effect.chance)
            which = f"{symbols[effect.symbol].name} symbols" if effect.symbol else "symbols"
            return f"{how_many} of {which} are {rules.marks[effect.mark].name.lower()}"
        case "tame":
            return f"{symbols[rules.hazard.symbol].name} groups pay"


def _rule_effect(rules: DescentRules, effect: RuleEffect) -> str:
    match effect.kind:
        case "pay_upgrade":
            return classic.describe(effect, rules.symbols)
        case "open":
            lines = [f"{rules.line_name(its)}{_multiplier(rules, its)}" for its in effect.lines]
            return plural("New way* to win: ", len(lines)) + _listed(lines)
        case "shut":
            names = _listed([rules.line_name(line) for line in effect.lines])
            return f"{names} wins pay nothing"
        case "jam":
            reels = plural("Reel* ", len(effect.reels)) + _listed([*map(str, effect.reels)])
            return f"{reels} cannot be nudged or spun again"
        case "adjust":
            return _adjustment(effect)
        case "rate":
            return f"{_RATES[effect.of]} {percent_text(effect.amount, signed=True)}"
        case "echo":
            which = "next" if effect.side == "right" else "previous"
            return f"Copies what the {which} charm on the shelf does to the pay"
        case "mute":
            return f"The charm in slot {effect.slot} does not fire"


def _adjustment(effect: Adjust) -> str:
    size = abs(effect.by)
    by, more = (f"+{size}", "more") if effect.by > 0 else (f"{size} fewer", "less")
    words = _STATS[effect.stat].format(by=by, size=size, more=more)
    return plural(words, effect.by)


def _multiplier(rules: DescentRules, line: str) -> str:
    multiplier = rules.tracks[line][0].multiplier
    return f" (×{decimal_text(multiplier)})" * (multiplier != ONE)


def _per(rules: DescentRules, effect: Gated, cap: int = MOST) -> str:
    if not (per := effect.per):
        return ""
    most = min(per.most, cap)
    return f" per {plural(counted(rules, per), 1)}" + f", up to {most}" * (most < MOST)


def _when(rules: DescentRules, effect: Gated, *, of_a_spin: bool = True) -> str:
    return f" {condition(rules, effect.when, of_a_spin=of_a_spin)}" if effect.when else ""


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
