"""Descent's first-run hints. Each is shown when its subject first matters."""

from collections.abc import Iterator
from typing import NamedTuple

from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.games.descent.landing_text import assessment_text, is_raised
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.notes import Side
from cloverpit.ui.screen import ScreenContext

_NAMES = (
    *("lever", "nudge", "roll", "hold", "debt", "store", "sum", "pay", "rule"),
    *("strips", "pocket", "playable", "gains", "bite"),
    *("doors", "limit", "boss", "welcome", "raised"),
)
HINT_IDS = tuple(f"descent_{name}" for name in _NAMES)


class _Candidate(NamedTuple):
    """A hint that is not yet translated, as most are passed over."""

    id: str
    beside: str
    text: Message
    side: Side = None


def due_hint(context: ScreenContext, run: DescentRun) -> Hint | None:
    seen = context.session.settings.hints_seen
    if all(hint_id in seen for hint_id in HINT_IDS):
        return None
    in_tricks = run.state.phase is Phase.TRICKS
    if not in_tricks and "descent_lever" not in seen:
        return lever_hint(context, "descent_lever")
    if in_tricks and "descent_bite" not in seen and (bite := bite_hint(run)):
        return bite
    for hint in _about_tricks(context, run) if in_tricks else _between_spins(run):
        if hint.id not in seen:
            return Hint(hint.id, hint.beside, render(hint.text), side=hint.side)
    return None


def bite_hint(run: DescentRun) -> Hint | None:
    """With the reels stopped."""
    if not (bite := run.scorer().bite(run.state.drums)):
        return None
    text = tr(
        "The symbols framed in red will bite, and add {bite:money} to the debt. "
        "Nudge them out of the window until fewer than {limit} show.",
        bite=bite,
        limit=run.rules.hazard.bites_at,
    )
    return Hint("descent_bite", "roll_1", text, side="left", points=False)


def _about_tricks(context: ScreenContext, run: DescentRun) -> Iterator[_Candidate]:
    """Each is on the left, over the charm case, so that the reels and the keys stay clear."""
    if run.state.tricks:  # at most one hint for each spin
        return
    key = context.prompt(Intent.PULL)
    if context.device is Device.GAMEPAD:
        text = msg(
            "A key nudges its symbol onto its reel. Move to one to see the pay. {key} collects.",
            key=key,
        )
    else:
        text = msg(
            "A key nudges its symbol onto its reel. Point at one to see the pay. {key} collects.",
            key=key,
        )
    yield _Candidate("descent_nudge", "nudge_up_0", text, "left")
    if run.state.began_guided and not context.session.settings.assists:
        text = msg(
            "From here on, the keys do not mark their gains. Point at one to see its pay, "
            "or turn on Assists in the settings."
        )
        yield _Candidate("descent_gains", "nudge_up_0", text, "left")
    hold = msg("Hold the reels that you like, then respin the others.")
    if (move := run.coming_move) and move.answer.count == "held_reels":
        yield _Candidate("descent_hold", "hold_0", hold, "left")
    text = msg(
        "Roll slides a row along by chance. Tricks use up charges, "
        "and each floor gives you {charges}.",
        charges=run.full_charges,
    )
    yield _Candidate("descent_roll", "roll_1", text, "left")
    yield _Candidate("descent_hold", "hold_0", hold, "left")
    if run.state.strips:
        text = msg("Each reel is a real strip. Read what comes next, and plan two or three nudges.")
        yield _Candidate("descent_strips", "workbench", text, "left")
    yield from _about_the_hand(run)


def _about_the_hand(run: DescentRun) -> Iterator[_Candidate]:
    if run.state.pocket:
        text = msg("This waits in your pocket until you use it. Choose it to take it out.")
        yield _Candidate("descent_pocket", "pocket_0", text, "left")
    for slot, held in enumerate(run.state.shelf):
        if run.rules.charms[held.charm].play:
            text = msg("You play this charm yourself. Its uses come back on each floor.")
            yield _Candidate("descent_playable", f"charm_{slot}", text, "below")


def _between_spins(run: DescentRun) -> Iterator[_Candidate]:
    state = run.state
    if run.coming_move:
        text = msg("A boss holds this floor. Its card shows its next move, and how to stop it.")
        yield _Candidate("descent_boss", "boss_card", text, "right")
    if is_raised(run) and (terms := assessment_text(run)):
        yield _Candidate("descent_raised", "next_debt", terms, "right")
    if state.spins_played:
        text = msg_n(
            "The Collector wants {debt:money} within {count} spin.",
            "The Collector wants {debt:money} within {count} spins.",
            state.spins_left,
            debt=run.debt,
        )
        yield _Candidate("descent_debt", "collector", text, "below")
    if state.spins_played >= 2 and not state.shelf:
        text = msg(
            "Charms multiply each other, and you keep them. Spend early: the debts grow fast."
        )
        yield _Candidate("descent_store", "store", text)
    yield from _about_the_hand(run)
    if state.money >= run.debt:
        text = msg(
            "You could pay now. An unused spin earns a reward, but a played one may earn more."
        )
        yield _Candidate("descent_pay", "pay", text)
    if state.last_pay and any(step.source.origin == "charm" for step in state.last_pay.steps):
        text = msg("See how the last spin was summed, step by step.")
        yield _Candidate("descent_sum", "sum", text)
    if run.house_rule:
        text = msg("This floor has a house rule.")
        yield _Candidate("descent_rule", f"rule_{run.house_rule}", text, "below")
