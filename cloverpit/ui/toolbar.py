"""A row of small buttons along the foot of the free area."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from panda3d.core import TransparencyAttrib

from cloverpit.graphics.mesh import brighten
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Label
from cloverpit.input.intents import Intent
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Page
from cloverpit.ui.widgets import GAP, Button, draw_button

_HEIGHT = 34
_STYLE = theme.NAME._replace(size=15)
_WIDEST = 126
_DOCK_RIM = 7
_ROOM_FOR_KEYS = 96  # a narrower button gives up its key, to keep its word readable


class Tool(NamedTuple):
    id: str
    text: str | Callable[[], str]  # a function is called in each frame
    activate: Callable[[], object]
    intent: Intent | None = None  # its shortcut
    usable: Callable[[], bool] | None = None  # it is dimmed while this returns False
    tip: str = ""
    spare: bool = False  # left out of a crowded row, since a menu has it too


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
    if (page.free.width - GAP) / len(tools) < _ROOM_FOR_KEYS:
        tools = [tool for tool in tools if not tool.spare]
    keys = [prompt(tool.intent) if tool.intent else "" for tool in tools]
    words = tuple((tool.id, None if callable(tool.text) else tool.text) for tool in tools)
    page.section(name, (owner, words, *keys), partial(_draw, tools, keys, margin, widest, docked))


def _draw(
    tools: Sequence[Tool], keys: list[str], margin: float, widest: float, docked: bool, page: Page
) -> None:
    area, y = page.free.grown(-GAP), page.free.y1 - _HEIGHT - margin
    pitch = min(widest, (area.width + GAP) / len(tools))
    x = max(area.x0, (page.kit.width - pitch * len(tools) + GAP) / 2)
    if docked:
        row = Rect.sized(x, y, pitch * len(tools) - GAP, _HEIGHT)
        dock = page.canvas.plaque(row.grown(_DOCK_RIM)._replace(y1=page.free.y1 + 2), theme.DOCK)
        dock.set_transparency(TransparencyAttrib.M_none)  # blending is slow in software
    for index, (tool, key) in enumerate(zip(tools, keys, strict=True)):
        rect = Rect.sized(x + index * pitch, y, pitch - GAP, _HEIGHT)
        text = tool.text() if callable(tool.text) else tool.text
        key = key if pitch >= _ROOM_FOR_KEYS else ""
        layer = page.canvas.layer()
        button = Button(tool.id, text, tool.activate, key=key, tip=tool.tip)
        control, label = draw_button(layer, rect, button, _STYLE)
        page.controls.append(control)
        if callable(tool.text) or tool.usable:
            page.live.append(partial(_refresh, tool, layer, label))
    page.free = page.free._replace(y1=y)


def _refresh(tool: Tool, layer: Canvas, label: Label) -> None:
    if callable(tool.text):
        label.write(tool.text().upper())
    if tool.usable:
        brighten(layer.node, 1 if tool.usable() else 0.45)
