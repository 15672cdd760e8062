"""Descent's first-run hints. Each waits for the moment that it is about."""

from collections.abc import Iterator

from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.input.intents import Device, Intent
from cloverpit.text.numbers import money_text
from cloverpit.ui.figures import counted
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

_NAMES = ("lever", "nudge", "roll", "hold", "debt", "store", "sum", "pay", "rule")
HINT_IDS = tuple(f"descent_{name}" for name in _NAMES)


def due_hint(context: ScreenContext, run: DescentRun) -> Hint | None:
    seen = context.session.settings.hints_seen
    if all(hint_id in seen for hint_id in HINT_IDS):
        return None
    hints = (
        _about_tricks(context, run)
        if run.state.phase is Phase.TRICKS
        else _between_spins(context, run)
    )
    return next((hint for hint in hints if hint.id not in seen), None)


def _about_tricks(context: ScreenContext, run: DescentRun) -> Iterator[Hint]:
    """Each lies over the charm case, which leaves the reels and the keys clear."""
    if run.state.tricks:  # one hint to a spin
        return
    pick = "Move to" if context.device is Device.GAMEPAD else "Point at"
    then = f"{context.prompt(Intent.PULL)} collects."
    hints = {
        "nudge_up_0": f"A tab nudges its symbol onto its reel. {pick} one to see the pay. {then}",
        "roll_1": (
            "Roll slides a row along by chance. Tricks use up charges, "
            f"and each floor gives you {run.full_charges}."
        ),
        "hold_0": "Hold the reels that you like, then respin the others.",
    }
    for key, text in hints.items():
        yield Hint(f"descent_{key.partition('_')[0]}", key, text, side="left")


def _between_spins(context: ScreenContext, run: DescentRun) -> Iterator[Hint]:
    state = run.state
    yield lever_hint(context, "descent_lever")
    if state.spins_played:
        spins = counted(state.spins_left, "spin")
        text = f"The Collector wants {money_text(run.debt)} within {spins}."
        yield Hint("descent_debt", "collector", text, side="below")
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
        yield Hint("descent_rule", f"rule_{run.house_rule}", text, side="below")
