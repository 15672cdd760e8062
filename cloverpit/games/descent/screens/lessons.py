"""The notes of the guided first floor. Each has the id of the hint that it makes needless."""

from typing import assert_never

from cloverpit.core.descent import guide
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.screens.hints import bite_hint
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext


def lesson_hint(context: ScreenContext, run: DescentRun) -> Hint | None:
    state, key = run.state, context.prompt(Intent.PULL)
    is_stopped = state.phase is Phase.TRICKS
    match lesson := guide.lesson(run):
        case None:
            return None
        case "line" if not is_stopped:
            return lever_hint(context, "descent_lever", tr("The guide sets up your first spins."))
        case "line":
            text = tr(
                "Three or more alike win, in a row, a column or a V, which pays a little more. "
                "These pay {pay:money}. Collect it with {key}.",
                pay=run.standing().total,
                key=key,
            )
            return Hint("descent_lever", "collect", text, side="below")
        case "debt":
            text = tr(
                "This is your debt: {debt:money}. You have {money:money}, and {spins} spins to "
                "make up the rest. If you cannot pay, the run ends. Pull again.",
                debt=run.debt,
                money=state.money,
                spins=state.spins_left,
            )
            return Hint("descent_debt", "ledger", text, side="right")
        case "nudge":
            return _nudge_hint(run)
        case "charm":
            text = tr(
                "Plain wins will not pay the debts to come. Buy a charm in the store: "
                "it works on every spin, for the whole run."
            )
            return Hint("descent_store", "store", text)
        case "edit":
            text = tr(
                "This tool edits a reel, for the whole run. Choose it, then pick a face. "
                "Three alike, one above another, win as a column."
            )
            return Hint("descent_pocket", "pocket_0", text, side="below")
        case "earn" if is_stopped:
            return bite_hint(run)
        case "earn":
            text = tr(
                "{short:money} to go. Charges come back only on the next floor, "
                "so keep nudges for the big gains.",
                short=max(0, run.debt - state.money),
            )
            return Hint("descent_strips", "ledger", text, side="right")
        case "pay":
            text = tr(
                "You have enough. Pay now, or play on for money to spend on the landing below. "
                "The lift carries little of it, and the next debt is at least what your best "
                "spins in a row have paid."
            )
            return Hint("descent_pay", "pay", text)
        case _:
            assert_never(lesson)


def _nudge_hint(run: DescentRun) -> Hint:
    nudge = guide.winning_nudge(run, run.state.drums)
    assert nudge
    text = tr(
        "So close. This key nudges its reel by one step, and brings in the symbol that it shows. "
        "It costs {cost} of your {charges} charges, which must last the floor. Press it.",
        cost=run.trick_cost("nudge"),
        charges=run.state.charges,
    )
    name = f"nudge_{'down' if nudge.step > 0 else 'up'}_{nudge.reel}"
    return Hint("descent_nudge", name, text, side="below" if nudge.step < 0 else "left")
