"""The cards for what lies behind a door, which its room shows again."""

from cloverpit.core.descent import landing_events
from cloverpit.core.descent.encounter_text import choice_name, choice_text
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.text import card_text, picture_of
from cloverpit.core.fixed import decimal_message
from cloverpit.core.messages import joined, msg, msg_n
from cloverpit.games.descent.screens.cards import frame_for, kind_of
from cloverpit.games.descent.screens.diagrams import draw_shapes
from cloverpit.games.descent.view.doorway import price_words
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.widgets import GAP, Column

_PICTURE, _PRICE_WIDTH, _INSET = 50, 70, 10
TEXT = theme.SMALL.tinted(IVORY)


def draw_ware(
    body: Column, run: DescentRun, ware: str, price: int | None, money: int, foot: float = 0
) -> Rect:
    """A `price` of None is for one that has gone. `foot` is room to leave under its text."""
    canvas, rules, backing = body.canvas, run.rules, body.canvas.layer()
    left, right, top = body.left + _PICTURE + 16, body.right - _INSET, body.y
    name, width = render(rules.ware_name(ware)).upper(), right - left
    canvas.text(left, top + 17, name, theme.NAME._replace(size=17), width=width - _PRICE_WIDTH)
    text, colour = price_words(price, money)
    canvas.text(right, top + 17, text, theme.NAME.tinted(colour), Align.RIGHT, _PRICE_WIDTH - 6)
    kind, colour = kind_of(rules, ware)
    room = width - draw_shapes(canvas, rules, ware, right, top + 35)
    canvas.text(left, top + 35, kind, theme.CAPTION._replace(size=12, colour=colour), width=room)
    style = TEXT._replace(size=14, colour=SAGE if price is None else IVORY)
    does = canvas.text(
        left, top + 52, render(card_text(rules, ware)), style, width=width, wrap=True
    )
    card = body.take(49 + does.height + foot, GAP - 2)
    backing.plaque(card, theme.CARD if price is None else frame_for(rules, ware))
    x = body.left + GAP + _PICTURE / 2
    picture = canvas.picture(picture_of(rules, ware), x, card.centre[1], _PICTURE)
    picture.set_alpha_scale(0.35 if price is None else 1)
    return card


def draw_choice(body: Column, run: DescentRun, event: str, at: int, is_button: bool) -> Rect:
    choice, backing = run.rules.events[event].choices[at], body.canvas.layer()
    why_not, top = landing_events.why_not(run, choice), body.take(GAP).y0
    inner = body.narrowed(_INSET + 2)
    name = render(choice_name(run.rules, event, at)).upper()
    inner.paragraph(name, theme.NAME.tinted(SAGE if why_not else GOLD))
    inner.y -= GAP / 2
    inner.paragraph(render(choice_text(run, choice)), theme.SMALL if why_not else TEXT)
    if why_not:
        inner.paragraph(render(why_not), TEXT.tinted(CORAL))
    card = body.take(inner.y - body.y, GAP)._replace(y0=top)
    backing.plaque(card, theme.BUTTON if is_button and not why_not else theme.CARD)
    return card


def stall_terms(run: DescentRun, kind: str | None, free: int) -> str:
    if kind == "prize":
        return tr("For the harder floor: take one of these.")
    prices = run.rules.pocket if kind == "workshop" and run.rules.pocket else run.rules.store
    markup = msg(
        "Each one that you pay for makes the rest {markup} times as dear.",
        markup=decimal_message(prices.markup),
    )
    gift = msg_n("Take {count} for nothing.", "Take {count} for nothing.", free)
    return render(joined((gift, markup)) if free else markup)
