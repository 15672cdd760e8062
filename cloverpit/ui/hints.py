"""Hints for a first run: one at a time, each beside the thing that it is about."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import tr
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.notes import Side, draw_note, draw_note_under
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext


class Hint(NamedTuple):
    id: str  # kept in the settings once seen
    beside: str  # a control's id, or "ledger"; with "" it is by the ledger, and points nowhere
    text: str
    until_pull: bool = False  # a bet or a purchase does not dismiss it
    side: Side = None  # the side to try first
    points: bool = True  # not when it only stands beside a thing, and is about another


def lever_hint(context: ScreenContext, hint_id: str, then: str = "") -> Hint:
    """`then` is a further sentence, already translated."""
    key = context.prompt(Intent.PULL)
    if context.device is Device.GAMEPAD:
        text = tr("Pull the lever:\npress {button}.", button=key)
    else:
        text = tr("Pull the lever:\nclick or drag,\nor press {key}.", key=key)
    return Hint(hint_id, "lever", f"{text}\n{then}".rstrip(), until_pull=True)


def draw_hint(page: Page, layer: Canvas, hint: Hint, spared: Sequence[Rect] = ()) -> None:
    """A hint about a panel, or about a control in one, is placed clear of all the panels.

    One that asks to be below the ledger stays in its column, even if that covers a panel. One about
    a thing in the room slides off the panels, the controls and what is `spared`, as far as it can.
    """
    panel = page.panels[0]
    if hint.side == "below" and not hint.beside:
        draw_note_under(layer, hint.text, panel, page.taken)
        return
    if control := page.find(hint.beside):
        spot = control.on_screen
        holders = [rect for rect in page.panels if control.canvas and rect.holds(*spot.centre)]
        if not holders:
            off = [*page.taken, *spared]
            draw_note(layer, hint.text, spot, hint.side, pointed=hint.points, slide_off=off)
            return
        panel = holders[0]
    draw_note(layer, hint.text, panel, "below", page.panels, pointed=bool(hint.beside))


def mark_seen(context: ScreenContext, hint_id: str) -> None:
    seen = context.session.settings.hints_seen
    if hint_id not in seen:
        context.change_settings(hints_seen=(*seen, hint_id))
