"""The sheet that names a minigame, and gives its controls, its points and its prizes."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import BOOTHS, TITLES, MinigameKind, MinigameRules
from cloverpit.core.fruit.minigames.booth_rules import PusherRules, ShyRules
from cloverpit.core.messages import Message, msg
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column


class _Instructions(NamedTuple):
    goal: Message
    keyboard: Callable[[str], Message]  # and mouse; both are given the action button's name
    gamepad: Callable[[str], Message]
    points: Callable[[MinigameRules], list[tuple[Message, int]]] = lambda _: []


_INSTRUCTIONS = {
    MinigameKind.CATCHER: _Instructions(
        msg("Catch the shining fruit. Dodge the rest."),
        lambda _: msg("Slide the basket with the mouse, or with the arrow keys."),
        lambda _: msg("Slide the basket with the stick or the D-pad."),
        lambda rules: [
            (msg("Catch the target"), rules.catcher.gain),
            (msg("Any other"), -rules.catcher.loss),
        ],
    ),
    MinigameKind.SORTER: _Instructions(
        msg("Push each fruit over its own basket. It shines when it is on course."),
        lambda button: msg(
            "Click beside a fruit to push it away. "
            "Or push with the arrow keys, and take another fruit with {button}.",
            button=button,
        ),
        lambda button: msg(
            "Tap the stick or the D-pad to push the fruit in the sight. {button} takes another.",
            button=button,
        ),
        lambda rules: [
            (msg("Its own basket"), rules.sorter.gain),
            (msg("The golden basket"), rules.sorter.bonus),
            (msg("A wrong basket"), -rules.sorter.wrong_basket),
            (msg("The spikes"), -rules.sorter.spikes),
        ],
    ),
    MinigameKind.CLICKER: _Instructions(
        msg("Burst the shining fruit before it falls."),
        lambda button: msg(
            "Click a fruit. Or choose one with the arrow keys, and press {button}.", button=button
        ),
        lambda button: msg(
            "Choose a fruit with the stick or the D-pad, and press {button}.", button=button
        ),
        lambda rules: [
            (msg("Click the target"), rules.clicker.gain),
            (msg("Click any other"), -rules.clicker.loss),
            (msg("A target on the spikes"), -rules.clicker.spikes),
        ],
    ),
    MinigameKind.COCONUT_SHY: _Instructions(
        msg("Throw ahead of a coconut to knock it off. Aim between a pair to take both."),
        lambda button: msg(
            "Point and click. Or aim with the arrow keys, and throw with {button}.", button=button
        ),
        lambda button: msg(
            "Aim with the stick or the D-pad, and throw with {button}.", button=button
        ),
    ),
    MinigameKind.COIN_PUSHER: _Instructions(
        msg("Drop coins while the shelf is back. Push off fruit before it goes, but no bombs."),
        lambda button: msg(
            "Click a lane. Or choose one with the arrow keys, and drop with {button}.",
            button=button,
        ),
        lambda button: msg(
            "Choose a lane with the stick or the D-pad, and drop with {button}.", button=button
        ),
    ),
    MinigameKind.RING_TOSS: _Instructions(
        msg("Throw as the sight swings over a bottle's top. Ring three in a line."),
        lambda button: msg(
            "Point at a column and click. Or choose one with the arrow keys, and throw with"
            " {button}.",
            button=button,
        ),
        lambda button: msg(
            "Choose a column with the stick or the D-pad, and throw with {button}.", button=button
        ),
    ),
}


def _signed(points: int) -> str:
    return number_text(points, "+").replace("-", "−")


def _add_booth_points(body: Column, rules: MinigameRules, game: MinigameKind) -> None:
    booth = rules.booth(game)
    rows = tr("{least} to {most}", least=_signed(min(booth.rows)), most=_signed(max(booth.rows)))
    if isinstance(booth, ShyRules):
        body.fact(tr("A coconut"), rows, MINT)
        body.fact(tr("A golden one"), f"×{number_text(booth.golden)}", MINT)
        body.fact(tr("A second with one ball"), f"×{number_text(booth.second_hit)}", MINT)
        body.fact(tr("A vase"), _signed(-booth.forfeit), CORAL)
    elif isinstance(booth, PusherRules):
        body.fact(tr("A fruit over the edge"), rows, MINT)
        body.fact(tr("A coin"), _signed(booth.coin), MINT)
        body.fact(tr("A bomb"), _signed(-booth.forfeit), CORAL)
    else:
        body.fact(tr("A bottle"), rows, MINT)
        body.fact(tr("The golden one"), f"×{number_text(booth.golden)}", MINT)
        body.fact(tr("A line pays its three again"), f"×{number_text(booth.line)}", MINT)
    each = tr("Each coin dropped") if isinstance(booth, PusherRules) else tr("Each throw")
    body.fact(each, _signed(-booth.cost), CORAL)


def add_announcement(
    page: Page, context: ScreenContext, view: MinigameView, start: Callable[[], object]
) -> None:
    rules, state, instructions = view.rules, view.state, _INSTRUCTIONS[view.state.game]
    sheet = Sheet(page, render(TITLES[state.game]), 340, side=-1)
    body = sheet.body
    body.paragraph(render(instructions.goal), theme.BODY.tinted(GOLD))
    body.heading(tr("Controls"))
    if context.device is Device.GAMEPAD:
        body.paragraph(render(instructions.gamepad(context.prompt(Intent.CONFIRM))))
    else:
        body.paragraph(render(instructions.keyboard(context.prompt(Intent.PULL))))
    body.heading(tr("Points"))
    for what, points in instructions.points(rules):
        body.fact(render(what), _signed(points), MINT if points > 0 else CORAL)
    if state.game in BOOTHS:
        _add_booth_points(body, rules, state.game)
    for phase in rules.phases[1:]:
        when = tr("In the last {seconds:g} seconds", seconds=round(phase.time_left / 1000))
        body.fact(when, f"×{number_text(phase.points)}")
    if view.multiplier > 1:
        body.fact(tr("Your points are multiplied"), f"×{number_text(view.multiplier)}", GOLD)
    if (speed := state.speed_under(rules)) > ONE:
        body.fact(tr("Speed"), f"×{number_text(speed / ONE, 'g')}")
    body.take(GAP / 2)
    body.heading(tr("Prizes"))
    for reward in view.rewards:
        prize = tr_n(
            "{count} credit and a ×{factor}",
            "{count} credits and a ×{factor}",
            reward.credits,
            factor=reward.multiplier,
        )
        body.fact(tr_n("{count:d} points", "{count:d} points", reward.points), prize, GOLD)
    body.take(GAP)
    label, key = tr("Carry on") if state.tick else tr("Start"), context.prompt(Intent.CONFIRM)
    sheet.finish([Button("start", label, start, primary=True, key=key)])
