"""One thing that a run has unlocked, with its card and the deed that opened it."""

from cloverpit.core.descent.progress import Unlock
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.text import effects_text, goal_text
from cloverpit.core.messages import msg, named
from cloverpit.games.descent.names import machine_picture, machine_text
from cloverpit.games.descent.screens.cards import draw_card
from cloverpit.graphics.palette import GOLD, MINT
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.widgets import GAP, Column

HEADINGS = {
    "charm": msg("A new charm"),
    "machine": msg("A new machine"),
    "challenge": msg("A new challenge"),
    "stake": msg("A new stake"),
}


def draw_unlock(body: Column, rules: DescentRules, unlock: Unlock) -> None:
    body.paragraph(render(unlock.name).upper(), theme.AMOUNT.tinted(GOLD), Align.CENTRE)
    deed = None
    if unlock.kind == "charm":
        draw_card(body, rules, unlock.id, 150)
        deed = rules.charms[unlock.id].deed
    else:
        if unlock.kind == "stake":
            picture, text = (
                "descent/collector",
                effects_text(rules, rules.stakes[int(unlock.id) - 1].effects),
            )
        else:
            picture = machine_picture(rules, unlock.id, body.canvas.kit.pictures)
            text = machine_text(rules, unlock.id)
            deed = rules.starts[unlock.id].deed
        body.canvas.picture(picture, *body.take(150, GAP).centre, 150)
        body.paragraph(render(text), align=Align.CENTRE)
    if deed:
        name, goal = named("deeds", deed, rules.deeds[deed].name), goal_text(rules.deeds[deed])
        body.paragraph(
            tr("{name}: {text}", name=name, text=goal), theme.SMALL.tinted(MINT), Align.CENTRE
        )
