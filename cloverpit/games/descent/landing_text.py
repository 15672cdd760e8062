"""The words for a landing's doors, and for what came of going through one."""

from typing import NamedTuple

from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.encounter_text import choice_name, outcome_words
from cloverpit.core.descent.encounters import DoorKind
from cloverpit.core.descent.events import BonusRoundEnded, Chosen
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Door
from cloverpit.core.descent.text import sentence, source_name
from cloverpit.core.fixed import percent_message
from cloverpit.core.messages import Joined, Message, joined, listed, msg, msg_in
from cloverpit.games.descent.names import house_rule_name
from cloverpit.text.numbers import money_text

DOOR_NAMES: dict[DoorKind, Message] = {
    "dealer": msg("Dealer"),
    "workshop": msg("Workshop"),
    "event": msg_in("a door", "Event"),
    "side_go": msg_in("a door", "Side go"),
    "hard": msg("Harder floor"),
    "prize": msg_in("a door", "Prize"),
}


class Outcome(NamedTuple):
    title: Message
    text: Message | Joined
    won: bool | None = None  # None where nothing was at stake


def subject_name(run: DescentRun, door: Door) -> Message:
    """Of the event, the cabinet or the house rule behind a door, or else of the door."""
    if door.kind == "event":
        return source_name(run.rules, Source("event", door.subject))
    if door.kind == "side_go":
        return GAMES[door.subject].name
    return house_rule_name(run.rules, door.subject) if door.subject else DOOR_NAMES[door.kind]


def choice_outcome(run: DescentRun, chosen: Chosen) -> Outcome:
    """`run` has paid the choice's cost, and its changes are still to come."""
    choice = run.rules.events[chosen.event].choices[chosen.choice]
    name = choice_name(run.rules, chosen.event, chosen.choice)
    parts = [msg("You paid {cost:money}.", cost=run.cost_of(choice))] if choice.cost else []
    if changes := (*choice.does, *(choice.wins if chosen.won else choice.loses)):
        parts.append(sentence(outcome_words(run, changes)))
    else:
        parts.append(msg("Nothing came of it."))
    if chosen.won is None:
        return Outcome(name, joined(parts))
    if chosen.won:
        return Outcome(msg("{choice}: you won", choice=name), joined(parts), won=True)
    return Outcome(msg("{choice}: you lost", choice=name), joined(parts), won=False)


def bonus_outcome(ended: BonusRoundEnded) -> Outcome:
    text = msg(
        "A score of {score:money} earned you {reward:money}.",
        score=ended.score,
        reward=ended.reward,
    )
    return Outcome(GAMES[ended.game].name, text, won=ended.reward > 0)


def hard_outcome(run: DescentRun, door: Door) -> Outcome:
    text = msg("That is the next floor's house rule. Pay its debt, and the prize is yours.")
    return Outcome(subject_name(run, door), text)


def assessment_text(run: DescentRun) -> Message | None:
    if not (terms := run.rules.assessment) or not run.has("assessment"):
        return None
    return msg(
        "Win big, and the Collector asks for more: at least what your best {spins} spins in a "
        "row have paid. Prices do not rise with it.",
        spins=terms.spins,
    )


def is_raised(run: DescentRun) -> bool:
    """Whether the next floor's debt is above the one in the table."""
    return run.assessment > run.rules.floor(run.state.floor + 1).debt


def finale_text(run: DescentRun, floor: int) -> Message | None:
    """Its terms, for the floor above it."""
    if not (run.rules.finale and run.is_finale(floor)):
        return None
    build, finale = run.build_on(floor), run.rules.finale
    debts = (run.debt_under(build, floor, phase) for phase in range(len(finale.phases)))
    return msg(
        "The Collector asks for these in turn: {debts}. One spin brings {share} of each at most.",
        debts=listed(map(money_text, debts)),
        share=percent_message(finale.spin_cap),
    )
