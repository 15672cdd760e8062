"""The sheet that names a minigame, and gives its controls, its points and its prizes."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.core.fixed import ONE, decimal_text
from cloverpit.core.fruit.minigames import TITLES, Game, MinigameRules
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.input.intents import Device, Intent
from cloverpit.ui import theme
from cloverpit.ui.figures import counted
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button


class _Words(NamedTuple):
    aim: str
    keyboard: str  # and mouse. Both may name the {button}
    gamepad: str
    points: Callable[[MinigameRules], list[tuple[str, int]]]


_WORDS = {
    Game.CATCHER: _Words(
        "Catch the shining fruit. Dodge the rest.",
        "Slide the basket with the mouse, or with the arrow keys.",
        "Slide the basket with the stick or the D-pad.",
        lambda rules: [
            ("Catch the target", rules.catcher.gain),
            ("Any other", -rules.catcher.loss),
        ],
    ),
    Game.SORTER: _Words(
        "Push each fruit over its own basket. It shines when it is on course.",
        "Click beside a fruit to push it away. "
        "Or push with the arrow keys, and take another fruit with {button}.",
        "Tap the stick or the D-pad to push the fruit in the sight. {button} takes another.",
        lambda rules: [
            ("Its own basket", rules.sorter.gain),
            ("The golden basket", rules.sorter.bonus),
            ("A wrong basket", -rules.sorter.wrong_basket),
            ("The spikes", -rules.sorter.spikes),
        ],
    ),
    Game.CLICKER: _Words(
        "Burst the shining fruit before it falls.",
        "Click a fruit. Or choose one with the arrow keys, and press {button}.",
        "Choose a fruit with the stick or the D-pad, and press {button}.",
        lambda rules: [
            ("Click the target", rules.clicker.gain),
            ("Click any other", -rules.clicker.loss),
            ("A target on the spikes", -rules.clicker.spikes),
        ],
    ),
}


def add_announcement(
    page: Page, context: ScreenContext, show: MinigameView, start: Callable[[], object]
) -> None:
    rules, state, words = show.rules, show.state, _WORDS[show.state.game]
    sheet = Sheet(page, TITLES[state.game], 340, side=-1)
    body = sheet.body
    body.paragraph(words.aim, theme.BODY.tinted(GOLD))
    body.heading("Controls")
    if context.device is Device.GAMEPAD:
        body.paragraph(words.gamepad.format(button=context.prompt(Intent.CONFIRM)))
    else:
        body.paragraph(words.keyboard.format(button=context.prompt(Intent.PULL)))
    body.heading("Points")
    for what, points in words.points(rules):
        body.fact(what, f"{points:+}".replace("-", "−"), MINT if points > 0 else CORAL)
    for phase in rules.phases[1:]:
        body.fact(f"In the last {phase.time_left / 1000:g} seconds", f"×{phase.points}")
    if show.multiplier > 1:
        body.fact("Your armed multiplier", f"×{show.multiplier}", GOLD)
    if (speed := rules.speed.after(state.played)) > ONE:
        body.fact("Speed of the fruit", f"×{decimal_text(speed)}")
    body.take(GAP / 2)
    body.heading("Prizes")
    for points, credits, multiplier in show.tiers:
        body.fact(f"{points} points", f"{counted(credits, 'credit')} and a ×{multiplier}", GOLD)
    body.take(GAP)
    key = context.prompt(Intent.CONFIRM)
    sheet.finish(
        [Button("start", "Carry on" if state.tick else "Start", start, primary=True, key=key)]
    )
