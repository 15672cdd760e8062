"""Hints for a new player. They go beside the cabinet, clear of the gems."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.core.gems.lamps import PAIR
from cloverpit.core.gems.specials import Setting
from cloverpit.games.gems.view.wording import GEM_NAMES, percent_text
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController

HINT_IDS = _LEVER, _ROLL, _LAMP, _PAIR, _TARGET, _SPARE, _AIM, _SLIDE, _FLARE, _HALO, _RED = tuple(
    f"gems_{name}"
    for name in (
        "lever",
        "roll",
        "lamp",
        "pair",
        "target",
        "spare",
        "aim",
        "slide",
        *Setting,
        "red",
    )
)


def due_hint(context: ScreenContext, controller: GemsController) -> Hint | None:
    """The first hint that applies now and has not been seen."""
    run, view = controller.shown, controller.view
    state, seen = run.state, context.session.settings.hints_seen
    if not state.arrows:
        return None if _LEVER in seen else lever_hint(context, _LEVER)
    if view.aim:
        is_due = view.aim.arrow and _SLIDE not in seen
        return _aside(_SLIDE, _how_to_slide(context)) if is_due else None
    if _ROLL not in seen:
        return _aside(_ROLL, _how_to_roll(context))
    if _PAIR not in seen and (gems := state.out_next):
        text = tr(
            "Pull while both {gem:lower} lamps are lit, and {gem:lower} stays out. "
            "Fewer colours make bigger matches.",
            gem=GEM_NAMES[gems[0]],
        )
        return _aside(_PAIR, text)
    if _LAMP not in seen and any(0 < lit < PAIR for lit in state.lamps):
        return _aside(_LAMP, tr("Each match lights a lamp of its colour. Try to light both."))
    outcomes = [outcome for found in view.outcomes.values() for outcome in found]
    if _AIM not in seen and state.exact_shifts and outcomes:
        text = tr(
            "Press {key}, or the Aim key, for an exact shift: you choose how far a line moves.",
            key=context.prompt(Intent.AIM),
        )
        return Hint(_AIM, "aim_key", text, side="left")
    settings = {special.setting for special in state.specials}
    if _FLARE not in seen and Setting.FLARE in settings:
        text = tr("The gem with four white darts is a flare. Match it to clear its row and column.")
        return _aside(_FLARE, text)
    if _HALO not in seen and Setting.HALO in settings:
        text = tr("The gem in a gold ring is a halo. Match it to light both of its lamps.")
        return _aside(_HALO, text)
    if _RED not in seen and any(outcome.pairs_gained < 0 for outcome in outcomes):
        text = tr("Red in an arrow's ring would darken a pair of lamps. Green would light one.")
        return _aside(_RED, text)
    if _SPARE not in seen and run.rules.spare_roll and state.out_next and not view.is_last_turn:
        text = tr(
            "This is what a pull brings now. Each roll that you leave is worth {bonus}.",
            bonus=percent_text(run.rules.spare_roll),
        )
        return Hint(_SPARE, "next_pull", text, side="below")
    if _TARGET not in seen and state.spins_played > 1:
        text = tr(
            "Score {target:money} to win {credits:money} credits, and play for longer.",
            target=run.target,
            credits=run.rules.targets.credits,
        )
        return Hint(_TARGET, "ledger", text)
    return None


def _aside(hint_id: str, text: str) -> Hint:
    return Hint(hint_id, "lamps", text, side="right", points=hint_id in (_LAMP, _PAIR))


def _how_to_roll(context: ScreenContext) -> str:
    key = context.prompt(Intent.CONFIRM)
    if context.device is Device.GAMEPAD:
        return tr("Choose an arrow and press {key}. A fuller ring is a likelier match.", key=key)
    return tr(
        "Click an arrow, or choose it and press {key}. A fuller ring is a likelier match.", key=key
    )


def _how_to_slide(context: ScreenContext) -> str:
    key = context.prompt(Intent.CONFIRM)
    if context.device is Device.GAMEPAD:
        return tr("Slide the line with the D-pad, and press {key}.", key=key)
    return tr("Click a number, or slide the line with the arrow keys and press {key}.", key=key)
