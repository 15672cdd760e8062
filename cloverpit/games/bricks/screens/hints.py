"""Brick Heroes' hints. None is shown while the reels run, as the player must watch them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.view.controls import POWER_KEYS
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

_TOPICS = ("lever", "nudge", "wanted", "power", "toll", "speed", "purse", "store", "repeat")
HINT_IDS = tuple(f"bricks_{topic}" for topic in _TOPICS)


def due_hint(context: ScreenContext, controller: BricksController) -> Hint | None:
    seen = context.session.settings.hints_seen
    return next((hint for hint in _hints(context, controller) if hint.id not in seen), None)


def _hints(context: ScreenContext, controller: BricksController) -> Iterator[Hint]:
    """All that suit the moment, the most pressing first."""
    run, state = controller.shown, controller.shown.state
    lever, nudge, wanted, power, toll, speed, purse, store, repeat = HINT_IDS
    if state.phase is not Phase.READY:
        if controller.suggested_arrow and not run.matches:
            yield Hint(nudge, "", _how_to_nudge(context))  # beside an arrow, it would hide meters
        return
    yield lever_hint(context, lever)
    if state.board:
        text = tr("Build a wanted hero before the poster runs out, to score the bounty.")
        yield Hint(wanted, "", text, until_pull=True)
    if state.powers:
        text = tr(
            "A hero has lent you a power. Choose its key, or press {key}, then {confirm}.",
            key=context.prompt(Intent.DOWN),
            confirm=context.prompt(Intent.CONFIRM),
        )
        yield Hint(power, POWER_KEYS[state.powers[0]], text)
    if (due := run.next_toll(run.effects)) and due[0] <= 2:
        yield Hint(toll, "", tr("A toll is due soon. Keep coins for it: a bounty is only score."))
    if run.level:
        yield Hint(speed, "ledger", tr("The more you win, the faster the reels run."))
    if not run.rules.bets.coins_kept(state.money, 1):
        text = tr("Your purse is full. Wins still score, so spend spare coins in the store.")
        yield Hint(purse, "ledger", text)
    if state.spins_played >= 3:
        yield Hint(store, "store", tr("A modifier from the store changes one spin."))
        if state.modifier and not state.repeat:
            yield Hint(repeat, "repeat", tr("Repeat buys your modifier again after each spin."))


def _how_to_nudge(context: ScreenContext) -> str:
    key = context.prompt(Intent.CONFIRM)
    if context.device is Device.GAMEPAD:
        return tr("Nearly! An arrow moves its reel one step. Choose one and press {key}.", key=key)
    return tr(
        "Nearly! An arrow moves its reel one step. Click one, or move to it with the arrow keys "
        "and press {key}.",
        key=key,
    )
