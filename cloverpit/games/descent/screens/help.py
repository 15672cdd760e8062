"""How to play Descent, with the figures of the run in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.descent.parts import Feature
from cloverpit.core.descent.text import mark_picture, mark_text
from cloverpit.core.fixed import percent_message
from cloverpit.core.messages import Message, joined, msg, msg_n
from cloverpit.games.descent.key_words import KEY_WORDS
from cloverpit.games.descent.landing_text import assessment_text
from cloverpit.games.descent.screens.diagrams import draw_lines
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_PICTURE = 38


class DescentHelpScreen(HelpScreen["DescentController"]):
    def explain(self, body: Column) -> None:
        self._explain_debt(body)
        self._explain_wins(body)
        self._explain_tricks(body)
        self._explain_charms(body)
        self._explain_the_way_down(body)
        self._explain_symbols(body)
        body.heading(tr("Words on cards"))
        for word in KEY_WORDS.values():
            body.paragraph(render(word), theme.SMALL)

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
        body.paragraph(render(joined((spins, paying, assessment_text(run) or ""))), TEXT)

    def _explain_wins(self, body: Column) -> None:
        run = self.controller.shown
        text = tr(
            "Three or more alike, side by side on one of these, make a group, and every group "
            "pays. A column pays on any reel."
        )
        body.heading(tr("Winning"))
        body.paragraph(text, TEXT)
        draw_lines(body, run.rules, run.build.lines)
        if run.state.strips:
            text = tr(
                "Each reel is a strip of faces, and the window shows three neighbours. Open the "
                "cabinet ({key}) to read the strips, and to change them for good with tools.",
                key=self.context.prompt(Intent.WORKBENCH),
            )
            body.heading(tr("The reels"))
            body.paragraph(text, TEXT)

    def _explain_the_way_down(self, body: Column) -> None:
        sentences: dict[Feature, Message] = {
            "landings": msg(
                "Between floors is a landing. Its first door is free; others take a toll."
            ),
            "lift": msg("The lift carries only some money down, and the rest becomes score."),
            "bosses": msg(
                "A boss shows each move some spins ahead. Stop it with the spin that its card "
                "asks for, or with a bribe."
            ),
        }
        if said := [text for name, text in sentences.items() if self.controller.shown.has(name)]:
            body.heading(tr("The way down"))
            body.paragraph(render(joined(said)), TEXT)

    def _explain_tricks(self, body: Column) -> None:
        run = self.controller.shown
        tricks = run.rules.tricks
        playing = msg_n(
            "When the reels stop you may play up to {count} trick, then collect with {key}.",
            "When the reels stop you may play up to {count} tricks, then collect with {key}.",
            run.build.tricks,
            key=self.context.prompt(Intent.PULL),
        )
        charges = msg_n(
            "You have {count} charge on each floor.",
            "You have {count} charges on each floor.",
            run.full_charges,
        )
        nudge = tr_n(
            "Nudge brings in the symbol on the key above or below a reel: {count} charge.",
            "Nudge brings in the symbol on the key above or below a reel: {count} charges.",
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
            "Buy them in the store ({key}) between spins. "
            "They stand in the case, and fire in its order: additions first, then percentages, "
            "then multipliers. Choose one there to sell or move it.",
            key=self.context.prompt(Intent.STORE),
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
