"""A row of small buttons along the foot of the free area."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from panda3d.core import TransparencyAttrib

from cloverpit.graphics.mesh import brighten
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import NARROWEST, Label, Style
from cloverpit.input.intents import Intent
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.kit import Kit
from cloverpit.ui.page import Page
from cloverpit.ui.widgets import GAP, KEY_ROOM, KEY_STYLE, Button, draw_button, share_out

_HEIGHT, _STACKED_HEIGHT = 34, 44
_STYLE = theme.NAME._replace(size=15)
_WIDEST = 126
_DOCK_RIM = 7
_TIGHT = 3  # the padding and the gap in a crowded row
_LIVE_WORD = 54  # the room kept for a word that changes


class Tool(NamedTuple):
    id: str
    text: str | Callable[[], str]  # a function is called in each frame
    activate: Callable[[], object]
    intent: Intent | None = None  # its shortcut
    usable: Callable[[], bool] | None = None  # it is dimmed while this returns False
    tip: str = ""


def add_toolbar(
    page: Page,
    name: str,
    tools: Sequence[Tool],
    prompt: Callable[[Intent], str],
    margin: float = 10,
    widest: float = _WIDEST,
    owner: object = None,
    docked: bool = True,
) -> None:
    """The toolbar is drawn again only when its words or its `owner` change.

    A `docked` toolbar stands on a plain strip, apart from the cabinet's art.
    """
    keys = [prompt(tool.intent) if tool.intent else "" for tool in tools]
    words = tuple((tool.id, None if callable(tool.text) else tool.text) for tool in tools)
    page.section(name, (owner, words, *keys), partial(_draw, tools, keys, margin, widest, docked))


class _Fit(NamedTuple):
    needs: list[float]  # each button's width
    style: Style
    padding: float
    gap: float
    stacked: bool


def _fit(kit: Kit, tools: Sequence[Tool], keys: list[str], width: float) -> _Fit:
    """No tool or key is ever left out: in a crowded row the keys go over the words."""
    words = [
        _LIVE_WORD if callable(tool.text) else kit.measure(tool.text.upper(), _STYLE)
        for tool in tools
    ]
    caps = [kit.measure(key, KEY_STYLE) if key else 0 for key in keys]
    needs = [
        word + 2 * GAP + (cap + KEY_ROOM if cap else 0)
        for word, cap in zip(words, caps, strict=True)
    ]
    if sum(needs) + GAP * (len(tools) - 1) <= width:
        return _Fit(needs, _STYLE, GAP, GAP, stacked=False)
    room = width - _TIGHT * (3 * len(tools) - 1)
    share = min(1.0, room / sum(map(max, words, caps)))
    needs = [max(word * share, cap) + 2 * _TIGHT for word, cap in zip(words, caps, strict=True)]
    style = _STYLE._replace(size=_STYLE.size * min(1.0, share / NARROWEST))
    return _Fit(needs, style, _TIGHT, _TIGHT, any(keys))


def _draw(
    tools: Sequence[Tool], keys: list[str], margin: float, widest: float, docked: bool, page: Page
) -> None:
    area = page.free.grown(-GAP)
    fit = _fit(page.kit, tools, keys, area.width)
    width = min(area.width, len(tools) * max(widest, max(fit.needs) + GAP) - GAP)
    height, margin = (_STACKED_HEIGHT, margin / 2) if fit.stacked else (_HEIGHT, margin)
    x = max(area.x0, (page.kit.width - width) / 2)
    row = Rect.sized(x, page.free.y1 - height - margin, width, height)
    if docked:
        dock = page.canvas.plaque(row.grown(_DOCK_RIM)._replace(y1=page.free.y1 + 2), theme.DOCK)
        dock.set_transparency(TransparencyAttrib.M_none)  # blending is slow in software
    for tool, key, rect in zip(tools, keys, share_out(row, fit.needs, fit.gap), strict=True):
        text = tool.text() if callable(tool.text) else tool.text
        layer = page.canvas.layer()
        button = Button(tool.id, text, tool.activate, key=key, tip=tool.tip)
        control, label = draw_button(layer, rect, button, fit.style, fit.padding, fit.stacked)
        page.controls.append(control)
        if callable(tool.text) or tool.usable:
            page.live.append(partial(_refresh, tool, layer, label))
    page.free = page.free._replace(y1=row.y0)


def _refresh(tool: Tool, layer: Canvas, label: Label) -> None:
    if callable(tool.text):
        label.write(tool.text().upper())
    if tool.usable:
        brighten(layer.node, 1 if tool.usable() else 0.45)
