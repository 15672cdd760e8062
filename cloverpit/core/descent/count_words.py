"""Counts, conditions and filters in words.

A noun is a message in the form that suits `count`. It does not show the number: the phrase that
holds it does.
"""

from typing import TYPE_CHECKING, assert_never

from cloverpit.core.descent.counts import MAX_COUNT, Filter, Measure, Per, Shape, When
from cloverpit.core.fixed import ONE, percent_message
from cloverpit.core.messages import Message, msg, msg_in, msg_n
from cloverpit.core.paylines import SHORTEST_RUN
from cloverpit.core.symbols import COLUMNS

if TYPE_CHECKING:
    from cloverpit.core.descent.rules import DescentRules


def extra_charges(count: int) -> Message:
    return msg_n("+{count} charge", "+{count} charges", count)


def extra_spins(count: int) -> Message:
    return msg_n("+{count} spin", "+{count} spins", count)


def per_phrase(rules: "DescentRules", phrase: Message, per: Per) -> Message:
    # Translators: {phrase} is a figure or a clause, as in "+20% for each trick played".
    return msg("{phrase} for each {thing}", phrase=phrase, thing=_count_noun(rules, per, 1))


def when_phrase(rules: "DescentRules", phrase: Message, when: When, in_spin: bool) -> Message:
    """`in_spin` is whether the condition is tested during a spin."""
    low, high = when.at_least, when.at_most
    if when.count == "level":
        return _at_levels(phrase, low, high)
    if idiom := _idiom(phrase, when, in_spin):
        return idiom
    if high == 0:
        # Translators: {phrase} is a clause, such as "Pay ×2" or "After a win".
        return msg("{phrase} with no {thing}", phrase=phrase, thing=_count_noun(rules, when, 1))
    things = _count_noun(rules, when, low if high == MAX_COUNT else high)
    if high == MAX_COUNT and low == 1:
        return msg("{phrase} with any {thing}", phrase=phrase, thing=things)
    places = {"phrase": phrase, "things": things, "low": low, "high": high}
    if high == MAX_COUNT:
        return msg("{phrase} with {low:d} or more {things}", **places)
    if low == high:
        return msg("{phrase} with exactly {high:d} {things}", **places)
    if low:
        return msg("{phrase} with {low:d} to {high:d} {things}", **places)
    return msg("{phrase} with at most {high:d} {things}", **places)


def _at_levels(phrase: Message, low: int, high: int) -> Message:
    if low == high:
        return msg("{phrase} at level {level:d}", phrase=phrase, level=low)
    if not low:
        return msg("{phrase} below level {level:d}", phrase=phrase, level=high + 1)
    if high == MAX_COUNT:
        return msg("{phrase} from level {level:d}", phrase=phrase, level=low)
    return msg("{phrase} at levels {low:d} to {high:d}", phrase=phrase, low=low, high=high)


def _idiom(phrase: Message, when: When, in_spin: bool) -> Message | None:
    """For the conditions that have a plainer wording."""
    match when.count, when.at_least, None if when.at_most == MAX_COUNT else when.at_most:
        case "savings", 10, None:
            return msg("{phrase} with the whole debt in hand", phrase=phrase)
        case "savings", tenths, None:
            share = percent_message(tenths * ONE // 10)
            return msg("{phrase} while you hold {share} of the debt", phrase=phrase, share=share)
        case "tricks", 1, None:
            return msg("{phrase} with a trick played", phrase=phrase)
        case "tricks", 0, 0:
            return msg("{phrase} with no trick played", phrase=phrase)
        case "rolls", 1, None:
            return msg("{phrase} with a row rolled", phrase=phrase)
        case "to_right", 0, 0:
            return msg("{phrase} if it stands last in the case", phrase=phrase)
        case "losses", 1, None:
            return msg("{phrase} if the spin before lost", phrase=phrase)
        case "losses", 0, 0:
            return msg("{phrase} unless the spin before lost", phrase=phrase)
        case "wins", 1, None:
            return msg("{phrase} if the spin before won", phrase=phrase)
        case "wins", 0, 0:
            return msg("{phrase} unless the spin before won", phrase=phrase)
        case "spins_used", 0, int(high) if in_spin:
            return msg_n(
                "{phrase} on a floor's first spin",
                "{phrase} on a floor's first {count:d} spins",
                high + 1,
                phrase=phrase,
            )
        case "spins_left", 0, int(high) if in_spin:
            return msg_n(
                "{phrase} on a floor's last spin",
                "{phrase} on a floor's last {count:d} spins",
                high + 1,
                phrase=phrase,
            )
    return None


def _count_noun(rules: "DescentRules", measure: Measure, count: int) -> Message:
    match measure.count:
        case "level":
            return msg_n("level", "levels", count)
        case "tricks":
            return msg_n("trick played", "tricks played", count)
        case "rolls":
            return msg_n("roll played", "rolls played", count)
        case "held_reels":
            return msg_n("reel kept by a hold", "reels kept by a hold", count)
        case "charges":
            return msg_n("unspent charge", "unspent charges", count)
        case "wins":
            return msg_n("win in a row", "wins in a row", count)
        case "losses":
            return msg_n("losing spin in a row", "losing spins in a row", count)
        case "spins_used":
            return msg_n("earlier spin on this floor", "earlier spins on this floor", count)
        case "spins_left":
            return msg_n("spin left", "spins left", count)
        case "savings":
            return msg_n("10% of the debt that you hold", "tenths of the debt in hand", count)
        case "shortfall":
            return msg_n("10% of the debt that you lack", "tenths of the debt still lacking", count)
        case "luck":
            return msg_n("quarter-point of luck", "quarter-points of luck", count)
        case "lines":
            return msg_n("open line or pattern", "open lines or patterns", count)
        case "families":
            return msg_n("family in the case", "families in the case", count)
        case "kin":
            return msg_n("charm of your largest family", "charms of your largest family", count)
        case "empty_slots":
            return msg_n("empty place in the case", "empty places in the case", count)
        case "tools":
            return msg_n("tool in your pocket", "tools in your pocket", count)
        case "edits":
            return msg_n("edit made in this run", "edits made in this run", count)
        case "faces":
            assert measure.of and measure.of.symbol  # `Measure` insists on it
            name = rules.symbol_name(measure.of.symbol)
            return msg_n(
                "{symbol} on the strips", "{symbol} faces on the strips", count, symbol=name
            )
        case "marked_faces":
            return msg_n("marked face on the strips", "marked faces on the strips", count)
        case "stacks":
            return msg_n("stack of three on the strips", "stacks of three on the strips", count)
        case "cut_faces":
            return msg_n("face that the strips have lost", "faces that the strips have lost", count)
        case "added_faces":
            return msg_n("extra face on the strips", "extra faces on the strips", count)
        case "to_left":
            return msg_n("charm before it", "charms before it", count)
        case "to_right":
            return msg_n("charm after it", "charms after it", count)
        case "kin_beside":
            return msg_n("neighbour of its family", "neighbours of its family", count)
        case "strangers_beside":
            return msg_n("neighbour of another family", "neighbours of other families", count)
        case "commons_beside":
            return msg_n("common neighbour", "common neighbours", count)
        case "rares_beside":
            return msg_n("rare or legendary neighbour", "rare or legendary neighbours", count)
        case "played_beside":
            return msg_n(
                "neighbour that you play by hand", "neighbours that you play by hand", count
            )
        case "levels_beside":
            return msg_n("level of its neighbours", "levels of its neighbours", count)
        case "groups":
            group = group_noun(rules, measure.of or Filter(), count)
            return msg_n("winning {group}", "winning {group}", count, group=group)
        case "symbols":
            return msg_n("different winning symbol", "different winning symbols", count)
        case "shapes":
            return msg_n("different winning shape", "different winning shapes", count)
        case "cells":
            assert measure.of and measure.of.symbol  # `Measure` insists on it
            name = rules.symbol_name(measure.of.symbol)
            return msg_n(
                "{symbol} symbol in the window",
                "{symbol} symbols in the window",
                count,
                symbol=name,
            )
        case "marked_cells":
            return msg_n("mark in the window", "marks in the window", count)
        case "wilds":
            # Translators: "it" is a winning group.
            return msg_n("wild in it", "wilds in it", count)
        case "extra_cells":
            return msg_n("cell past the third", "cells past the third", count)
        case _:
            assert_never(measure.count)


def group_noun(rules: "DescentRules", wanted: Filter, count: int = 1) -> Message:
    """The groups that a filter takes, such as "Cherry diagonal of 4 or more"."""
    group = _shape_noun(wanted.shape, count)
    if wanted.line:
        line = rules.line_name(wanted.line)
        group = msg_in("a group on a line", "{line} {group}", line=line, group=group)
    if wanted.symbol:
        symbol = rules.symbol_name(wanted.symbol)
        group = msg_in("a group of a symbol", "{symbol} {group}", symbol=symbol, group=group)
    if wanted.shortest == wanted.longest:
        group = msg("{group} of exactly {length}", group=group, length=wanted.shortest)
    elif wanted.shortest > SHORTEST_RUN:
        group = msg("{group} of {length} or more", group=group, length=wanted.shortest)
    elif wanted.longest < COLUMNS:
        group = msg("{group} of {length} or fewer", group=group, length=wanted.longest)
    if wanted.mark:
        mark = rules.mark_name(wanted.mark)
        group = msg("{group} with any {mark:lower} symbol", group=group, mark=mark)
    return group


def _shape_noun(shape: Shape | None, count: int) -> Message:
    match shape:
        case None:
            # Translators: matching symbols that win together.
            return msg_n("group", "groups", count)
        case "row":
            return msg_n("row", "rows", count)
        case "diagonal":
            return msg_n("diagonal", "diagonals", count)
        case "column":
            return msg_n("column", "columns", count)
        case "figure":
            # Translators: a winning pattern, such as a square.
            return msg_n("figure", "figures", count)
        case _:
            assert_never(shape)
