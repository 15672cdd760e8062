"""Descent's first-run hints. Each waits for the moment that it is about."""

from collections.abc import Iterator

from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.money import money_text
from cloverpit.input.intents import Device, Intent
from cloverpit.ui.figures import counted
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.host import Host

_NAMES = ("lever", "nudge", "roll", "hold", "debt", "store", "sum", "pay", "rule")
HINT_IDS = tuple(f"descent_{name}" for name in _NAMES)


def due_hint(host: Host, run: DescentRun) -> Hint | None:
    seen = host.session.settings.hints_seen
    if all(hint_id in seen for hint_id in HINT_IDS):
        return None
    hints = (
        _about_tricks(host, run) if run.state.phase is Phase.TRICKS else _between_spins(host, run)
    )
    return next((hint for hint in hints if hint.id not in seen), None)


def _about_tricks(host: Host, run: DescentRun) -> Iterator[Hint]:
    """The Collector says these, as beside a key they would hide the reels."""
    if run.state.tricks:  # one hint to a spin
        return
    on_pad = host.device is Device.GAMEPAD
    pick = "Choose one with the D-pad" if on_pad else "Point at one, or use the arrows,"
    text = (
        f"The tabs round the reels nudge their symbol in. {pick} to see what it would pay, "
        f"or press {host.prompt(Intent.PULL)} to collect."
    )
    yield Hint("descent_nudge", "collector", text)
    text = f"Roll slides a row along by chance. Tricks use charges: {run.full_charges} to a floor."
    yield Hint("descent_roll", "collector", text)
    yield Hint(
        "descent_hold", "collector", "Hold the reels that you like, then spin the others again."
    )


def _between_spins(host: Host, run: DescentRun) -> Iterator[Hint]:
    state = run.state
    yield lever_hint(host, "descent_lever")
    if state.spins_played:
        spins = counted(state.spins_left, "spin")
        text = f"The Collector wants {money_text(run.debt)} within {spins}."
        yield Hint("descent_debt", "collector", text)
    if state.spins_played >= 2 and not state.shelf:
        text = "Charms multiply each other, and you keep them. Spend early: the debts grow fast."
        yield Hint("descent_store", "store", text)
    if state.money >= run.debt:
        yield Hint(
            "descent_pay",
            "pay",
            "You can pay now. Unused spins earn a reward, and some go down with you.",
        )
    if state.last_pay and any(step.source.origin == "charm" for step in state.last_pay.steps):
        yield Hint("descent_sum", "sum", "See how the last spin was summed, step by step.")
    if run.house_rule:
        text = "Every second floor has a house rule. It is announced a floor ahead."
        yield Hint("descent_rule", f"rule_{run.house_rule}", text)
