"""The words for bosses' moves, hexes and events, written from the rules so that they stay true."""

from typing import assert_never

from cloverpit.core.descent.changes.base import Change, changes_words, clause
from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.count_words import when_phrase
from cloverpit.core.descent.encounters import Choice, Move
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Intent, Running
from cloverpit.core.descent.text import changes_text, sentence
from cloverpit.core.fixed import ONE, decimal_message, percent_message
from cloverpit.core.messages import Joined, Listed, Message, joined, msg, msg_n, named


def boss_name(rules: DescentRules, boss: str) -> Message:
    return named("bosses", boss, rules.bosses[boss].name)


def next_boss_text(run: DescentRun) -> Message:
    assert run.state.next_boss
    if run.is_finale(run.state.floor + 1):
        return msg("Next floor: the Collector")
    return msg("Next floor: {boss}", boss=boss_name(run.rules, run.state.next_boss))


def moves_text(rules: DescentRules, boss: str, every: int | None = None) -> Message:
    """How often it acts, and all that it may do."""
    entry = rules.bosses[boss]
    moves = Listed(tuple(changes_words(rules, move.does) for move in entry.moves), "or")
    return msg_n(
        "After every spin, unless you stop it: {moves}.",
        "Every {count} spins, unless you stop it: {moves}.",
        every or entry.every,
        moves=moves,
    )


def finale_text(rules: DescentRules) -> Message:
    assert rules.finale
    return msg_n(
        "He plays against your build, in one phase.",
        "He plays against your build, in {count} phases. Each has its own debt, and he sweeps up "
        "what is left between them.",
        len(rules.finale.phases),
    )


def boss_blurb(rules: DescentRules, boss: str) -> Message:
    return named("bosses", boss, rules.bosses[boss].blurb)


def move_name(rules: DescentRules, boss: str, move: int) -> Message:
    return named("moves", move + 1, rules.bosses[boss].moves[move].name)


def move_text(rules: DescentRules, move: Move) -> Joined:
    """Before it is aimed, as when a boss is announced."""
    return changes_text(rules, move.does)


def intent_text(rules: DescentRules, boss: str, intent: Intent) -> Message:
    aimed = zip(rules.bosses[boss].moves[intent.move].does, intent.targets, strict=True)
    does = clause(change.aimed_words(rules, target) for change, target in aimed)
    return msg("Its next move: {does}.", does=does)


def answer_text(rules: DescentRules, move: Move) -> Message:
    return sentence(when_phrase(rules, msg("to stop it, end a spin"), move.answer, in_spin=True))


def hex_text(rules: DescentRules, laid: Hex) -> Message:
    match laid.kind:
        case "weld":
            return msg("Reel {number:d} is welded.", number=int(laid.name) + 1)
        case "hostage":
            return msg("{charm} is held hostage.", charm=rules.ware_name(laid.name))
        case "ban":
            return msg("{line} wins pay nothing.", line=rules.line_name(laid.name))
        case "tax":
            symbol, factor = rules.symbol_name(laid.name), decimal_message(laid.factor)
            return msg("{symbol} pays ×{factor}.", symbol=symbol, factor=factor)
        case _:
            assert_never(laid.kind)


def modifier_name(rules: DescentRules, modifier: str) -> Message:
    return named("modifiers", modifier, rules.modifiers[modifier].name)


def running_text(run: DescentRun, running: Running) -> Message:
    """A modifier's terms, and how long they hold."""
    rules, (modifier, first, last, spins) = run.rules, running
    if spins:
        when = msg_n("for one more spin", "for {count} more spins", spins)
    elif last is None:
        when = msg("from floor {first:d} on", first=first)
    elif first == last:
        when = msg("on floor {first:d}", first=first)
    else:
        when = msg("on floors {first:d} to {last:d}", first=first, last=last)
    name, terms = modifier_name(rules, modifier), rules.modifier_words(modifier)
    return msg("{name}, {when}: {terms}.", name=name, when=when, terms=terms)


def event_blurb(rules: DescentRules, event: str) -> Message:
    return named("events", event, rules.events[event].blurb)


def choice_name(rules: DescentRules, event: str, at: int) -> Message:
    return named("choices", at + 1, rules.events[event].choices[at].name)


def choice_text(run: DescentRun, choice: Choice) -> Joined:
    """Its cost, what is sure, and each side of its gamble with the odds."""
    parts: list[Message] = []
    if choice.cost:
        parts.append(msg("Pay {cost:money}.", cost=run.cost_of(choice)))
    if choice.does:
        parts.append(sentence(outcome_words(run, choice.does)))
    sides = []
    for chance, changes in ((choice.chance, choice.wins), (ONE - choice.chance, choice.loses)):
        if choice.chance != ONE:
            outcome = outcome_words(run, changes) if changes else msg("nothing")
            sides.append(
                msg("{chance}: {outcome}.", chance=percent_message(chance), outcome=outcome)
            )
    every = (*choice.does, *choice.wins, *choice.loses)
    notes = dict.fromkeys(filter(None, (one.footnote(run.rules) for one in every)))
    return joined([*[joined(parts)] * bool(parts), *sides, *notes], "\n")


def outcome_words(run: DescentRun, changes: tuple[Change, ...]) -> Message:
    return clause(change.words_now(run) for change in changes)
