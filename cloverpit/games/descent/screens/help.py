"""How to play Descent, with the figures of the run in play."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.descent.text import mark_picture, mark_text
from cloverpit.core.fixed import ONE
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render
from cloverpit.text.numbers import number_text
from cloverpit.ui.figures import counted
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_PICTURE = 38


class DescentHelpScreen(HelpScreen["DescentController"]):
    def explain(self, body: Column) -> None:
        run, prompt = self.controller.shown, self.context.prompt
        rules, tricks = run.rules, run.rules.tricks
        reward, interest, carried = (
            number_text(Decimal(its) / ONE, "%")
            for its in (rules.run.early_reward, rules.run.interest, rules.run.carried_spins)
        )
        body.heading("The debt")
        body.paragraph(
            f"Each of the {run.last_floor} floors gives you {counted(rules.run.spins, 'spin')} "
            f"to win enough for its debt. Pay early ({prompt(Intent.PAY)}), "
            f"and each unused spin earns {reward} of the debt. "
            f"{carried} of those spins also go down with you. "
            f"What you keep earns {interest} interest, up to a cap. "
            "If you cannot pay, the run is over.",
            TEXT,
        )
        body.heading("Tricks")
        body.paragraph(
            f"When the reels stop you may play up to {counted(tricks.per_spin, 'trick')}, "
            f"then collect with {prompt(Intent.PULL)}. "
            f"You have {counted(run.full_charges, 'charge')} on each floor.",
            TEXT,
        )
        for name, cost, does in (
            ("nudge", tricks.nudge_cost, "brings in the symbol on a tab above or below a reel"),
            ("roll", tricks.roll_cost, "slides a row 1 to 4 places by chance, wrapping round"),
            (
                "hold",
                tricks.hold_cost,
                "keeps the reels that you choose, and spins the others again",
            ),
        ):
            _illustrated(body, name, f"{name.capitalize()} {does}: {counted(cost, 'charge')}.")
        body.heading("Charms")
        body.paragraph(
            f"Buy them in the store ({prompt(Intent.STORE)}) between spins, "
            f"{rules.store.limits.charms} at most on each floor. They stand in the "
            "case, and fire in its order: additions first, then percentages, then multipliers. "
            "Choose one there to sell or move it.",
            TEXT,
        )
        body.heading("Symbols and marks")
        wild, hazard = (rules.symbols[its] for its in (rules.wild, rules.hazard.symbol))
        _illustrated(
            body, wild.picture or rules.wild, f"{wild.name} stands in for any symbol that pays."
        )
        bite = number_text(Decimal(rules.hazard.bite) / ONE, "%")
        text = (
            f"{rules.hazard.bites_at} or more {hazard.name} symbols in the window bite, "
            f"which adds {bite} to the debt."
        )
        _illustrated(body, hazard.picture or rules.hazard.symbol, text)
        for mark in rules.marks:
            _illustrated(body, mark_picture(rules, mark), render(mark_text(rules, mark)))


def _illustrated(body: Column, picture: str, text: str) -> None:
    top, indent = body.y, _PICTURE + 10
    words = body.canvas.text(
        body.left + indent, top + 16, text, TEXT, width=body.width - indent, wrap=True
    )
    body.canvas.picture(picture, body.left + _PICTURE / 2, top + 16, _PICTURE - 6)
    body.take(max(_PICTURE - 4, words.height + 10))
