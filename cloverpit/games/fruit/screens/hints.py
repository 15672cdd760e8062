"""Fruit Fair's hints. They stand under the ledger, as anywhere nearer would cover a reel."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cloverpit.core.fruit.pays import Advice, opens_minigame
from cloverpit.core.fruit.rules import REELS, FruitRules
from cloverpit.core.fruit.state import Phase
from cloverpit.core.messages import joined, msg
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

HINT_IDS = (
    *("fruit_lever", "fruit_stop", "fruit_close", "fruit_pair", "fruit_trail"),
    *("fruit_nudge", "fruit_hold", "fruit_arm", "fruit_wager"),
)
_ARM_SPIN, _BET_SPIN = 2, 4


def due_hint(context: ScreenContext, controller: FruitController) -> Hint | None:
    seen = context.session.settings.hints_seen
    hint_id = next((hint_id for hint_id in _fitting(controller) if hint_id not in seen), None)
    if hint_id == "fruit_lever":
        return lever_hint(context, hint_id)
    return Hint(hint_id, "", _text(hint_id, context, controller), side="below") if hint_id else None


def _fitting(controller: FruitController) -> Iterator[str]:
    """The hints that suit this moment, the most pressing first."""
    rules, state = controller.shown.rules, controller.shown.state
    if state.phase is Phase.STOPPING:
        yield "fruit_close" if rules.closeness else "fruit_stop"
    elif state.phase is Phase.NUDGING:
        yield "fruit_nudge"
    elif state.square:
        yield "fruit_trail"
        if state.holds and not state.held and opens_minigame(state.line):
            yield "fruit_hold"
    else:
        yield "fruit_lever"
        if state.spins_played and not rules.trail:
            yield "fruit_pair"
        if state.spins_played >= _ARM_SPIN and state.stock:
            yield "fruit_arm"
        if state.spins_played >= _BET_SPIN and rules.betting:
            yield "fruit_wager"


def _text(hint_id: str, context: ScreenContext, controller: FruitController) -> str:
    prompt = context.prompt
    match hint_id:
        case "fruit_stop" | "fruit_close":
            return _stop_text(controller.shown.rules, controller.advice, bool(context.bonus_round))
        case "fruit_pair":
            return tr("Two alike open a minigame. Only minigames add to your score.")
        case "fruit_trail":
            return tr(
                "A pair has moved your token up the trail. Collect ({button}) to play a minigame"
                " for points, or pull to go on for more. A miss can lose it all.",
                button=prompt(Intent.PAY),
            )
        case "fruit_nudge":
            return tr(
                "A nudge ({button}) brings down the small picture, and makes a pair. Or pull, and"
                " keep it for when you have more to lose.",
                button=prompt(Intent.DOWN),
            )
        case "fruit_hold":
            return tr(
                "Hold this pair ({button}), and the next spin cannot miss. Holds are scarce, so"
                " choose your moment.",
                button=prompt(Intent.UP),
            )
        case "fruit_arm":
            return tr(
                "Arm a multiplier ({button}) before a climb. It multiplies your next minigame, and"
                " is lost if a miss comes first.",
                button=prompt(Intent.STORE),
            )
        case _:
            return tr(
                "The bet multiplies a minigame's points. Bet small to build up credits, and large"
                " when holds and nudges can protect the token."
            )


def _stop_text(rules: FruitRules, advice: Advice, in_bonus_round: bool) -> str:
    how = msg("Pull {reels} more times to stop the numbers.", reels=REELS)
    if rules.closeness:
        why = msg(
            "The closer they are, the likelier a pair. Three {number}s are best.",
            number=rules.closeness.best,
        )
        return render(joined((how, why)))
    for_credits = msg(
        "Stop on {number} for the most credits, and a longer game.", number=advice.for_credits
    )
    for_minigames = msg(
        "Stop on {number} for the most minigames, which alone score.", number=advice.for_minigames
    )
    sentences = (how, for_minigames) if in_bonus_round else (how, for_credits, for_minigames)
    return render(joined(sentences))
