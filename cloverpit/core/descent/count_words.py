"""Counts, conditions and filters in words."""

from cloverpit.core.descent.counts import MOST, Filter, Measure, When
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.paylines import SHORTEST_RUN
from cloverpit.core.symbols import COLUMNS

# A * stands where the plural takes its s.
_COUNTS = {
    "level": "level*",
    "tricks": "trick* played",
    "rolls": "roll* played",
    "held_reels": "reel* kept by a hold",
    "charges": "unspent charge*",
    "wins": "win* in a row",
    "losses": "losing spin* in a row",
    "spins_used": "earlier spin* on this floor",
    "spins_left": "spin* left",
    "savings": "tenth* of the debt in hand",
    "shortfall": "tenth* of the debt still lacking",
    "luck": "quarter-point* of luck",
    "lines": "open line* or pattern*",
    "families": "family* on the shelf",
    "kin": "charm* of your largest family",
    "symbols": "different winning symbol*",
    "shapes": "different winning shape*",
    "marked_cells": "mark* in the window",
    "wilds": "wild* in it",
    "extra_cells": "cell* past the third",
}
# Conditions that have a plainer wording, by count, least and most.
_IDIOMS = {
    ("savings", 10, MOST): "with the whole debt in hand",
    ("losses", 1, MOST): "if the spin before lost",
    ("losses", 0, 0): "unless the spin before lost",
    ("wins", 1, MOST): "if the spin before won",
    ("wins", 0, 0): "unless the spin before won",
}


def plural(words: str, count: int) -> str:
    if abs(count) == 1:
        return words.replace("*", "")
    return words.replace("ily*", "ilies").replace("*", "s")


def condition(rules: DescentRules, when: When, *, of_a_spin: bool) -> str:
    least, most, what = when.at_least, when.at_most, counted(rules, when)
    if idiom := _IDIOMS.get((when.count, least, most)):
        return idiom
    if when.count == "level":
        span = f"from level {least}" if most == MOST else f"at levels {least} to {most}"
        return f"at level {most}" if least == most else span if least else f"below level {most + 1}"
    if when.count in ("spins_used", "spins_left") and not least and of_a_spin:
        end = "first" if when.count == "spins_used" else "last"
        return f"on a floor's {end} {f'{most + 1} spins' if most else 'spin'}"
    if most == 0:
        return f"with no {plural(what, 1)}"
    if most == MOST:
        return f"with any {plural(what, 1)}" if least == 1 else f"with {least}+ {plural(what, 2)}"
    how_many = f"exactly {most}" if least == most else f"{least} to {most}" if least else ""
    return f"with {how_many or f'at most {most}'} {plural(what, most)}"


def counted(rules: DescentRules, measure: Measure) -> str:
    if measure.count == "groups":
        return f"winning {group_of(rules, measure.of or Filter())}"
    if measure.of and measure.of.symbol:
        return f"{rules.symbols[measure.of.symbol].name} symbol* in the window"
    return _COUNTS[measure.count]


def group_of(rules: DescentRules, wanted: Filter) -> str:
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
