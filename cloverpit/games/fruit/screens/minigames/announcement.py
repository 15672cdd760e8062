"""The sheet that names a minigame, and gives its controls, its points and its prizes."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import TITLES, MinigameKind, MinigameRules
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
from cloverpit.ui.widgets import GAP, Button


class _Instructions(NamedTuple):
    goal: Message
    keyboard: Callable[[str], Message]  # and mouse; both are given the action button's name
    gamepad: Callable[[str], Message]
    points: Callable[[MinigameRules], list[tuple[Message, int]]]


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
}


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
        signed = number_text(points, "+").replace("-", "−")
        body.fact(render(what), signed, MINT if points > 0 else CORAL)
    for phase in rules.phases[1:]:
        when = tr("In the last {seconds:g} seconds", seconds=round(phase.time_left / 1000))
        body.fact(when, f"×{number_text(phase.points)}")
    if view.multiplier > 1:
        body.fact(tr("Your armed multiplier"), f"×{number_text(view.multiplier)}", GOLD)
    if (speed := state.speed_under(rules)) > ONE:
        body.fact(tr("Speed of the fruit"), f"×{number_text(speed / ONE, 'g')}")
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
