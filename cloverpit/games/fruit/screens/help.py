"""How to play. It tells only of the mechanics that the rules in force switch on."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.features import Trail
from cloverpit.core.fruit.rules import REELS, FruitRules
from cloverpit.core.messages import Message, joined, msg, msg_n
from cloverpit.games.fruit.screens.odds import FruitOddsScreen
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.widgets import Button, Column

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController


class FruitHelpScreen(HelpScreen["FruitController"]):
    first_focus = "back"

    def explain(self, body: Column) -> None:
        rules = self.controller.shown.rules
        sections = {
            tr("Stop the numbers"): _stops(rules),
            tr("Collect or go on"): _trail(rules, rules.trail) if rules.trail else (),
            tr("Holds and nudges"): _help_at_hand(rules),
            tr("Minigames"): _minigames(rules, self.controller.final_spin),
        }
        for heading, sentences in sections.items():
            if text := render(joined(sentences)):
                body.heading(heading)
                body.paragraph(text, TEXT)
        odds = partial(self.context.open, FruitOddsScreen(self.context, self.controller))
        body.buttons(Button("odds", tr("Exact odds"), odds, key=self.context.prompt(Intent.ODDS)))

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.ODDS:
            self.context.open(FruitOddsScreen(self.context, self.controller))
        return intent is Intent.ODDS or super().take_intent(intent)


def _stops(rules: FruitRules) -> Iterator[Message]:
    yield msg(
        "Pull to spin, then pull {reels} more times within {seconds:g} seconds to stop the"
        " numbers.",
        reels=REELS,
        seconds=rules.pins.time_limit_ms / 1000,
    )
    if rules.closeness:
        yield msg(
            "The closer they are, the better the bag that the pictures are drawn from."
            " Three {number}s pick the best.",
            number=rules.closeness.best,
        )
    else:
        yield msg("Each number names the bag that the picture above it is drawn from.")
    if not rules.trail:
        yield msg("Two or three alike open a minigame.")
    yield msg("Three pictures alike pay credits.")


def _trail(rules: FruitRules, trail: Trail) -> Iterator[Message]:
    yield msg(
        "Your token climbs the trail: {pair} for a pair, {triple} for three alike. Collect to"
        " play a {seconds:g}-second minigame for points times the number beside the token, or go"
        " on at the same bet.",
        pair=trail.pair,
        triple=trail.triple,
        seconds=rules.round_at(1) / 1000,
    )
    if trail.slip:
        yield msg_n(
            "A miss slips back {count} square.", "A miss slips back {count} squares.", trail.slip
        )
    else:
        yield msg("A miss loses the token.")
    yield msg(
        "At the top, the minigame lasts {seconds:g} seconds.",
        seconds=rules.round_at(trail.top) / 1000,
    )


def _help_at_hand(rules: FruitRules) -> Iterator[Message]:
    if rules.holds:
        yield msg("A hold keeps a picture or a pair through the next spin.")
    if rules.nudges:
        yield msg("A nudge turns a near miss into a pair.")
    if any(max(kept.chances) for kept in (rules.holds, rules.nudges) if kept):
        yield msg("Good stops win more, and you can save them for when they matter.")


def _minigames(rules: FruitRules, last_spin: int) -> Iterator[Message]:
    yield msg("Only minigames add to your score, and they win credits and multipliers.")
    if rules.betting:
        yield msg("Your bet multiplies their points.")
    yield msg("An armed multiplier multiplies the next one, and is lost if a miss comes first.")
    faster = rules.minigames.speed.per_game / ONE
    if rules.dealing:
        yield msg("Each that wins a prize adds {faster:.0%} to the speed.", faster=faster)
    else:
        yield msg("Each one played adds {faster:.0%} to the speed.", faster=faster)
    yield msg(
        "The game ends when your credits run out, or after spin {last_spin}.",
        last_spin=last_spin,
    )
