"""Effects in words. A card is written from its effects, so it stays true under any config."""

from collections.abc import Sequence

from cloverpit.core import effects as classic
from cloverpit.core.descent.counts import MOST, Filter, Gated, Measure, When
from cloverpit.core.descent.effects import (
    MOST_COMPOUNDING,
    Adjust,
    Effect,
    PayEffect,
    Reaction,
    ReelEffect,
    RuleEffect,
)
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.fixed import ONE, Fixed, decimal_text
from cloverpit.core.money import money_text
from cloverpit.core.paylines import SHORTEST_RUN
from cloverpit.core.symbols import COLUMNS

# A * stands where the plural takes its s.
_COUNTS = {
    "level": "level*",
    "tricks": "trick* on this spin",
    "rolls": "roll* on this spin",
    "held_reels": "reel* kept by a hold",
    "charges": "unspent charge*",
    "wins": "win* in a row just before",
    "losses": "losing spin* in a row just before",
    "spins_used": "earlier spin* on this floor",
    "spins_left": "spin* left",
    "savings": "tenth* of the debt in hand",
    "shortfall": "tenth* of the debt still lacking",
    "luck": "quarter* of luck",
    "lines": "open line* or pattern*",
    "families": "kind* of family on the shelf",
    "kin": "charm* of your largest family",
    "symbols": "different winning symbol*",
    "shapes": "different winning shape*",
    "marked_cells": "mark* in the window",
    "wilds": "wild* in it",
    "extra_cells": "cell* past the third",
}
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
    "spins": "{} spin* on each floor",
    "charges": "{} charge* on each floor",
    "slots": "{} shelf slot*",
    "nudge_cost": "Nudges cost {} charge*",
    "roll_cost": "Rolls cost {} charge*",
    "hold_cost": "Holds cost {} charge*",
    "free_tricks": "{} free trick* on each spin",
}
_RATES = {
    "debt": "Debts",
    "prices": "Prices",
    "interest": "Interest",
    "interest_cap": "The cap on interest",
    "early_reward": "The reward for paying early",
    "bite": "Bites",
}


def percent(share: Fixed, *, signed: bool = True) -> str:
    return decimal_text(share * 100, signed=signed) + "%"


def plural(words: str, count: int) -> str:
    return words.replace("*", "" if abs(count) == 1 else "s")


def sentence(rules: DescentRules, effect: Effect) -> str:
    match effect.kind:
        case "add" | "percent" | "multiply" | "ramp" | "repeat":
            return _paying(rules, effect) + _gate(rules, effect)
        case "gain" | "grant" | "grow" | "reset" | "shatter":
            return f"{_TRIGGERS[effect.trigger]}: {_reaction(effect)}{_gate(rules, effect)}"
        case "symbol_bonus" | "luck" | "convert" | "mark" | "tame":
            return _reel_effect(rules, effect)
    return _rule_effect(rules, effect)


def _paying(rules: DescentRules, effect: PayEffect) -> str:
    pays = f"Each {_group(rules, effect.each).replace('*', '')} pays" if effect.each else "Pay"
    match effect.kind:
        case "add":
            return f"{pays} +{money_text(effect.amount)}"
        case "percent":
            return f"{pays} {percent(effect.amount)}"
        case "multiply":
            return f"{pays} ×{decimal_text(effect.factor)}"
        case "ramp":
            return f"{pays} ×1, raised by {decimal_text(effect.step)}"
        case "repeat":
            return f"{pays} again" if effect.again == 1 else f"{pays} {effect.again} more times"


def _reaction(effect: Reaction) -> str:
    match effect.kind:
        case "gain" if effect.what == "money":
            return f"gain {percent(effect.share, signed=False)} of the floor's debt"
        case "gain":
            return f"the debt grows by {percent(effect.share, signed=False)}"
        case "grant":
            return plural(f"+{effect.amount} {effect.what[:-1]}*", effect.amount)
        case "grow":
            return plural(f"{effect.by:+} level*", effect.by)
        case "reset":
            return "its level starts again"
        case "shatter":
            return "it breaks"


def _reel_effect(rules: DescentRules, effect: ReelEffect) -> str:
    symbols = rules.symbols
    match effect.kind:
        case "symbol_bonus" | "luck":
            return classic.describe(effect, symbols) + _gate(rules, effect)
        case "convert":
            how_many = "All" if effect.share == ONE else percent(effect.share, signed=False) + " of"
            return (
                f"{how_many} {symbols[effect.symbol].name} symbols "
                f"turn to {symbols[effect.into].name}"
            )
        case "mark":
            how_many = percent(effect.chance, signed=False)
            which = f"{symbols[effect.symbol].name} symbols" if effect.symbol else "symbols"
            return f"{how_many} of {which} are {rules.marks[effect.mark].name.lower()}"
        case "tame":
            return f"{symbols[rules.hazard.symbol].name} groups pay"


def _rule_effect(rules: DescentRules, effect: RuleEffect) -> str:
    match effect.kind:
        case "pay_upgrade":
            return classic.describe(effect, rules.symbols)
        case "open" | "shut":
            names = _listed([rules.line_name(line) for line in effect.lines])
            return f"{names} {'also' if effect.kind == 'open' else 'no longer'} pay" + (
                "s" * (len(effect.lines) == 1)
            )
        case "jam":
            reels = plural("Reel* ", len(effect.reels)) + _listed([*map(str, effect.reels)])
            return f"{reels} cannot be nudged or spun again"
        case "adjust":
            return _adjustment(effect)
        case "rate":
            return f"{_RATES[effect.of]} {percent(effect.amount)}"
        case "echo":
            which = "next" if effect.side == "right" else "previous"
            return f"Copies what the {which} charm on the shelf does to the pay"
        case "mute":
            return f"The charm in slot {effect.slot} does not fire"


def _adjustment(effect: Adjust) -> str:
    return plural(_STATS[effect.stat].format(f"{effect.by:+}"), effect.by)


def _gate(rules: DescentRules, effect: Gated) -> str:
    words = ""
    if per := effect.per:
        words += f" for each {plural(_counted(rules, per), 1)}"
        compounds = getattr(effect, "kind", None) == "multiply"
        if (most := min(per.most, MOST_COMPOUNDING if compounds else MOST)) < MOST:
            words += f" (up to {most})"
    return words + (f" {_condition(rules, effect.when)}" if effect.when else "")


def _condition(rules: DescentRules, when: When) -> str:
    least, most, what = when.at_least, when.at_most, _counted(rules, when)
    if when.count == "level" and most == MOST:
        return f"from level {least}"
    if when.count == "level" and least == most:
        return f"at level {least}"
    if (when.count, least, most) == ("savings", 10, MOST):
        return "with the whole debt in hand"
    if most == 0:
        return f"with no {plural(what, 1)}"
    if most == MOST:
        return f"with any {plural(what, 1)}" if least == 1 else f"with {least}+ {plural(what, 2)}"
    how_many = f"exactly {most}" if least == most else f"{least} to {most}" if least else ""
    return f"with {how_many or f'at most {most}'} {plural(what, most)}"


def _counted(rules: DescentRules, measure: Measure) -> str:
    if measure.count == "groups":
        return f"winning {_group(rules, measure.of or Filter())}"
    if measure.of and measure.of.symbol:
        return f"{rules.symbols[measure.of.symbol].name} symbol* in the window"
    return _COUNTS[measure.count]


def _group(rules: DescentRules, wanted: Filter) -> str:
    words = [rules.symbols[wanted.symbol].name] if wanted.symbol else []
    words += [rules.line_name(wanted.line)] if wanted.line else []
    words.append(f"{wanted.shape or 'group'}*")
    if wanted.shortest == wanted.longest:
        words.append(f"of exactly {wanted.shortest}")
    elif wanted.shortest > SHORTEST_RUN:
        words.append(f"of {wanted.shortest} or more")
    elif wanted.longest < COLUMNS:
        words.append(f"of {wanted.longest} or fewer")
    if wanted.mark:
        words.append(f"with any {rules.marks[wanted.mark].name.lower()} symbol")
    return " ".join(words)


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
