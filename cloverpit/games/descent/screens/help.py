"""How to play Descent, with the figures of the run in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.descent.text import mark_picture, mark_text
from cloverpit.core.fixed import percent_message
from cloverpit.core.messages import joined, msg, msg_n
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_PICTURE = 38


class DescentHelpScreen(HelpScreen["DescentController"]):
    def explain(self, body: Column) -> None:
        self._explain_debt(body)
        self._explain_tricks(body)
        self._explain_charms(body)
        self._explain_symbols(body)

    def _explain_debt(self, body: Column) -> None:
        run = self.controller.shown
        rules = run.rules.run
        spins = msg_n(
            "Each of the {floors} floors gives you {count} spin to win enough for its debt.",
            "Each of the {floors} floors gives you {count} spins to win enough for its debt.",
            rules.spins,
            floors=run.last_floor,
        )
        paying = msg(
            "Pay early ({key}), and each unused spin earns {reward} of the debt. "
            "{carried} of those spins also go down with you. "
            "What you keep earns {interest} interest, up to a cap. "
            "If you cannot pay, the run is over.",
            key=self.context.prompt(Intent.PAY),
            reward=percent_message(rules.early_reward),
            carried=percent_message(rules.carried_spins),
            interest=percent_message(rules.interest),
        )
        body.heading(tr("The debt"))
        body.paragraph(render(joined((spins, paying))), TEXT)

    def _explain_tricks(self, body: Column) -> None:
        run = self.controller.shown
        tricks = run.rules.tricks
        playing = msg_n(
            "When the reels stop you may play up to {count} trick, then collect with {key}.",
            "When the reels stop you may play up to {count} tricks, then collect with {key}.",
            tricks.per_spin,
            key=self.context.prompt(Intent.PULL),
        )
        charges = msg_n(
            "You have {count} charge on each floor.",
            "You have {count} charges on each floor.",
            run.full_charges,
        )
        nudge = tr_n(
            "Nudge brings in the symbol on a tab above or below a reel: {count} charge.",
            "Nudge brings in the symbol on a tab above or below a reel: {count} charges.",
            tricks.nudge_cost,
        )
        roll = tr_n(
            "Roll slides a row 1 to 4 places by chance, wrapping round: {count} charge.",
            "Roll slides a row 1 to 4 places by chance, wrapping round: {count} charges.",
            tricks.roll_cost,
        )
        hold = tr_n(
            "Hold keeps the reels that you choose, and spins the others again: {count} charge.",
            "Hold keeps the reels that you choose, and spins the others again: {count} charges.",
            tricks.hold_cost,
        )
        body.heading(tr("Tricks"))
        body.paragraph(render(joined((playing, charges))), TEXT)
        for picture, text in (("nudge", nudge), ("roll", roll), ("hold", hold)):
            _illustrated(body, picture, text)

    def _explain_charms(self, body: Column) -> None:
        text = tr(
            "Buy them in the store ({key}) between spins, {limit} at most on each floor. "
            "They stand in the case, and fire in its order: additions first, then percentages, "
            "then multipliers. Choose one there to sell or move it.",
            key=self.context.prompt(Intent.STORE),
            limit=self.controller.shown.rules.store.limits.charms,
        )
        body.heading(tr("Charms"))
        body.paragraph(text, TEXT)

    def _explain_symbols(self, body: Column) -> None:
        rules = self.controller.shown.rules
        wild = tr("{wild} stands in for any symbol that pays.", wild=rules.symbol_name(rules.wild))
        hazard = tr(
            "{least} or more {hazard} symbols in the window bite, which adds {bite} to the debt.",
            least=rules.hazard.bites_at,
            hazard=rules.symbol_name(rules.hazard.symbol),
            bite=percent_message(rules.hazard.bite),
        )
        body.heading(tr("Symbols and marks"))
        for symbol, text in ((rules.wild, wild), (rules.hazard.symbol, hazard)):
            _illustrated(body, rules.symbols[symbol].picture or symbol, text)
        for mark in rules.marks:
            _illustrated(body, mark_picture(rules, mark), render(mark_text(rules, mark)))


def _illustrated(body: Column, picture: str, text: str) -> None:
    top, indent = body.y, _PICTURE + 10
    words = body.canvas.text(
        body.left + indent, top + 16, text, TEXT, width=body.width - indent, wrap=True
    )
    body.canvas.picture(picture, body.left + _PICTURE / 2, top + 16, _PICTURE - 6)
    body.take(max(_PICTURE - 4, words.height + 10))
