"""How to play, and the exact odds. Every figure comes from the rules in force."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.bricks import pays
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, NO_MODIFIER, BricksRules, Effects
from cloverpit.core.bricks.wording import effect_text, modifier_name, power_name
from cloverpit.core.fixed import ONE, decimal_message, percent_message
from cloverpit.core.messages import Message, joined, msg
from cloverpit.graphics.palette import GOLD
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

_ODDS_COLUMNS = ((0.66, msg("At once")), (0.83, msg("In reach")), (1.0, msg("Comes back")))
_STRIP_NAMES = (msg("Heads"), msg("Bodies"), msg("Legs"))


class BricksHelpScreen(HelpScreen["BricksController"]):
    def explain(self, body: Column) -> None:
        run = self.controller.shown
        for paragraph in _how_to_play(run.rules):
            body.paragraph(paragraph, TEXT)
        for heading, paragraph in _further_rules(run.rules):
            body.heading(heading)
            body.paragraph(paragraph, TEXT)
        if run.rules.hero_powers:
            _draw_powers(body, run.rules, self.context.prompt(Intent.DOWN))
        _draw_figures(body, run)
        _draw_store(body, run.rules)
        _draw_strips(body, run.rules)
        _draw_odds(body, run)


class BricksOddsScreen(HelpScreen["BricksController"]):
    name = "odds"

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Exact odds"), 720)
        _draw_odds(sheet.body, self.controller.shown)
        _draw_strips(sheet.body, self.controller.shown.rules)
        sheet.finish([back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.ODDS else intent)


def _how_to_play(rules: BricksRules) -> Iterator[str]:
    yield tr(
        "Put one hero back together in the middle column. The first pull takes the bet and "
        "starts the reels. The next three stop the head, the body and the legs, each on the "
        "part that was nearest the middle as you pressed."
    )
    nudges = tr_n(
        "Then you have {count} nudge, each for {cost} and {share} of the win.",
        "Then you have {count} nudges, each for {cost} and {share} of the win.",
        rules.nudges.most,
        cost=tr_n("{count} coin", "{count} coins", rules.nudges.cost),
        share=percent_message(rules.nudges.share),
    )
    score = tr(
        "Pull again to collect. Your score is all that you win. Each {score:money} of it makes "
        "the reels up to {share} faster, and the run ends with your last coin.",
        score=rules.speed.level_score,
        share=percent_message(rules.speed.growth - ONE),
    )
    yield render(joined([nudges, score]))
    if limit := rules.bets.most_coins:
        purse = tr_n("Your purse holds {count} coin.", "Your purse holds {count} coins.", limit)
        advice = tr(
            "A win that does not fit still counts in your score, so spare coins are best spent "
            "in the store."
        )
        yield render(joined([purse, advice]))


def _further_rules(rules: BricksRules) -> Iterator[tuple[str, str]]:
    if wanted := rules.wanted:
        sentences = [
            tr(
                "A hero on a poster also pays its bounty. That is score only, so when coins are "
                "short the best hero may not be a wanted one. Each poster counts down the spins "
                "until its hero escapes."
            )
        ]
        if wanted.rise:
            change = tr("Each spin changes a bounty by {rise:+} times the bet.", rise=wanted.rise)
            sentences.append(change)
        if wanted.pair_share < ONE:
            share = percent_message(wanted.pair_share)
            sentences.append(
                tr("A win with only two matching reels earns {share} of it.", share=share)
            )
        yield tr("The wanted board"), render(joined(sentences))
    if toll := rules.toll:
        text = tr_n(
            "A toll is taken from your purse every {count} spin: first {first:money}, then "
            "{rise:money} more each time. Have a coin left after it, or the run ends.",
            "A toll is taken from your purse every {count} spins: first {first:money}, then "
            "{rise:money} more each time. Have a coin left after it, or the run ends.",
            toll.every,
            first=toll.first,
            rise=toll.rise,
        )
        yield tr("The toll"), text
    if rules.twists:
        text = tr(
            "The task changes as you go, and the cabinet shows how before you pull. A reel with a "
            "blue sign runs the other way. Red signs give a new order for the stops. A shutter "
            "hides a reel’s middle until it stops, so time that one from the side."
        )
        yield tr("Twists"), text


def _draw_powers(body: Column, rules: BricksRules, key: str) -> None:
    body.heading(tr("Powers: one at a time, for one spin"))
    text = tr(
        "Each whole hero lends a power, unless you hold it or are using it. It waits on the keys "
        "under the reels, which {key} reaches, until the spin that you choose.",
        key=key,
    )
    body.paragraph(text, TEXT)
    for index, hero in enumerate(hero for hero in rules.ranked if hero in rules.hero_powers):
        row = _draw_row(body, index, f"head_{hero}", power_name(rules, hero))
        _draw_effect(body, row, rules.hero_powers[hero])


def _draw_effect(body: Column, row: Rect, effects: Effects) -> None:
    x, words = row.x0 + 0.24 * row.width, render(effect_text(effects), "capital")
    body.canvas.text(x, row.centre[1], words, theme.SMALL, width=0.66 * row.width)


def _draw_figures(body: Column, run: BricksMachine) -> None:
    rules, bet = run.rules, run.state.bet
    body.heading(tr("Wins at a bet of {bet}", bet=bet))
    row = body.take(92, 4)
    for x, figure in zip(_spread(row, rules.ranked), rules.ranked, strict=True):
        value, room = rules.figures[figure].value, row.width / len(rules.ranked) - 4
        body.canvas.picture(f"bricks/head_{figure}", x, row.y0 + 26, min(52, room))
        win = money_text(pays.pay(rules, value, bet, 0, NO_MODIFIER))
        body.canvas.text(x, row.y0 + 64, win, theme.NAME.tinted(GOLD), Align.CENTRE, room)
        times = "×" + render(decimal_message(value))
        body.canvas.text(x, row.y0 + 83, times, theme.SMALL, Align.CENTRE, room)


def _draw_store(body: Column, rules: BricksRules) -> None:
    body.heading(tr("The store: one modifier, for one spin"), (1.0, tr("Cost")))
    for index, name in enumerate(MODIFIERS):
        modifier, row = rules.store[name], _draw_row(body, index, name, modifier_name(rules, name))
        _draw_effect(body, row, modifier)
        cost, style = money_text(modifier.cost), theme.NAME.tinted(GOLD)
        body.canvas.text(row.x1, row.centre[1], cost, style, Align.RIGHT)
    repeat = tr("While Repeat is on, your modifier is bought again after each spin.")
    assists = tr("With Assists on in the settings, green arrows mark the best nudges.")
    body.paragraph(render(joined([repeat, assists])), theme.SMALL)


def _draw_strips(body: Column, rules: BricksRules) -> None:
    body.heading(tr("The order of each reel"))
    for name, strip in zip(_STRIP_NAMES, rules.reels, strict=True):
        row = body.take(38)
        body.canvas.text(row.x0, row.centre[1], render(name), theme.BODY)
        row = row._replace(x0=row.x0 + 70)
        for x, figure in zip(_spread(row, strip), strip, strict=True):
            size = min(36, row.width / len(strip))
            body.canvas.picture(f"bricks/head_{figure}", x, row.centre[1], size)


def _draw_odds(body: Column, run: BricksMachine) -> None:
    rules, bet, speed = run.rules, run.state.bet, run.rules.speed.at(run.state.score)
    columns = [(at, render(title)) for at, title in _ODDS_COLUMNS]
    body.heading(tr("Without looking, at a bet of {bet}", bet=bet), *columns)
    for index, name in enumerate((None, *MODIFIERS)):
        row = _draw_row(body, index, name, modifier_name(rules, name))
        odds = Outcomes(rules, rules.modifier(name)).blind(bet)
        shares = odds.at_once, odds.in_reach, odds.share_back
        for (at, _), share in zip(_ODDS_COLUMNS, shares, strict=True):
            x, text = row.x0 + at * row.width, number_text(share, ".1%")
            body.canvas.text(x, row.centre[1], text, theme.NAME.tinted(GOLD), Align.RIGHT)
    note = tr(
        "These count all 512 ways to stop. A win is in reach if nudges could make one. What comes "
        "back is the coins won less the best nudges' cost, as a share of the bet and the modifier. "
        "Timing does better: at this speed, a press has {margin:d} ms to spare either way.",
        margin=round(500 * ONE / speed),
    )
    body.paragraph(note, theme.SMALL)


def _draw_row(body: Column, index: int, picture: str | None, name: Message) -> Rect:
    """A row of a table, which begins with a picture and a name."""
    row = body.take(32)
    if index % 2 == 0:
        body.canvas.fill(row._replace(x0=row.x0 - 6, x1=row.x1 + 6), (0, 0, 0, 0.25))
    if picture:
        body.canvas.picture(f"bricks/{picture}", row.x0 + 16, row.centre[1], 30)
    body.canvas.text(
        row.x0 + 40, row.centre[1], render(name), theme.BODY, width=0.24 * row.width - 44
    )
    return row


def _spread(row: Rect, items: Sequence[str]) -> list[float]:
    return [row.x0 + (index + 0.5) * row.width / len(items) for index in range(len(items))]
