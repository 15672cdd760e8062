"""Buttons, and a column that stacks text and controls from the top down."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cloverpit.graphics.fonts import LINE_HEIGHT
from cloverpit.graphics.palette import BRASS, GOLD, INK, IVORY, SAGE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Control, Page, Scroll

BUTTON_HEIGHT = 42
GAP = 8
KEY_STYLE = theme.SMALL._replace(size=13)
KEY_ROOM = 14  # that a key's cap takes, beyond its letters
_SETTING_HEIGHT = 31
_TAB = theme.NAME._replace(size=15)


class Button(NamedTuple):
    id: str
    text: str
    activate: Callable[[], object]
    primary: bool = False
    key: str = ""  # the prompt for its shortcut
    tip: str = ""


def share_out(row: Rect, needs: Sequence[float], gap: float) -> list[Rect]:
    """Equal parts of a row, except that one which needs more takes it from the others."""
    room = row.width - gap * (len(needs) - 1)
    even, squeeze = room / len(needs), min(1.0, room / sum(needs))
    for left, need in zip(range(len(needs) - 1, 0, -1), sorted(needs, reverse=True), strict=False):
        if need * squeeze > even:
            room -= need * squeeze
            even = room / left
    parts, x = [], row.x0
    for need in needs:
        parts.append(row._replace(x0=x, x1=x + max(even, need * squeeze)))
        x = parts[-1].x1 + gap
    return parts


def draw_button(
    canvas: Canvas,
    rect: Rect,
    button: Button,
    style: Style = theme.NAME,
    padding: float = GAP,
    stacked: bool = False,
) -> tuple[Control, Label]:
    """A `stacked` button has its key over its word, not beside it."""
    canvas.plaque(rect, theme.PRIMARY if button.primary else theme.BUTTON)
    left, right, (x, y) = rect.x0 + padding, rect.x1 - padding, rect.centre
    if button.key and stacked:
        cap = canvas.layer()
        key = canvas.text(x, y - 10, button.key, KEY_STYLE, Align.CENTRE, right - left)
        cap.plaque(Rect.around(x, y - 9.5, min(key.width + 12, rect.width - 4), 17), theme.KEY)
        y += 10
    elif button.key:
        cap = canvas.layer()
        key = canvas.text(left + 6, y, button.key, KEY_STYLE, width=rect.width / 2.6)
        cap.plaque(Rect.sized(left, y - 10, key.width + 12, 20), theme.KEY)
        left += key.width + KEY_ROOM
    style = style.tinted(INK if button.primary else IVORY)
    label = canvas.text(
        (left + right) / 2, y, button.text.upper(), style, Align.CENTRE, right - left
    )
    return Control(button.id, rect, canvas, button.activate, tip=button.tip), label


class Column:
    def __init__(
        self, page: Page, canvas: Canvas, x: float, width: float, scroll: Scroll | None = None
    ) -> None:
        self.canvas = canvas
        self.left, self.width, self.right = x, width, x + width
        self.y = 0.0
        self._page = page
        self._scroll = scroll

    def take(self, height: float, gap: float = 0) -> Rect:
        rect = Rect.sized(self.left, self.y, self.width, height)
        self.y += height + gap
        return rect

    def narrowed(self, inset: float) -> "Column":
        """A column for the inside of a card, which starts where this one has got to."""
        inner = Column(self._page, self.canvas, self.left + inset, self.width - 2 * inset)
        inner.y = self.y
        return inner

    def add(self, control: Control) -> None:
        control.scroll = self._scroll
        self._page.controls.append(control)

    def paragraph(self, text: str, style: Style = theme.BODY, align: Align = Align.LEFT) -> None:
        x = self.left + (self.width / 2 if align is Align.CENTRE else 0)
        middle = self.y + style.size * LINE_HEIGHT / 2
        self.take(
            self.canvas.text(x, middle, text, style, align, self.width, wrap=True).height, GAP
        )

    def heading(self, text: str, *columns: tuple[float, str]) -> None:
        """`columns` are captions, each ending at a share of the width."""
        y = self.take(25).centre[1] + 1
        label = self.canvas.text(self.left, y, text.upper(), theme.CAPTION.tinted(GOLD))
        for share, caption in columns:
            x = self.left + share * self.width
            self.canvas.text(x, y, caption.upper(), theme.CAPTION._replace(size=12), Align.RIGHT)
        if not columns:
            rule = Rect(self.left + label.width + GAP, y, self.right, y + 1)
            self.canvas.fill(rule, faded(BRASS, 0.4))

    def fact(
        self, name: str, value: str, colour: Colour = IVORY, style: Style = theme.BODY
    ) -> None:
        y = self.take(style.size * 1.34).centre[1]
        shown = self.canvas.text(
            self.right, y, value, style.tinted(colour), Align.RIGHT, self.width * 0.6
        )
        self.canvas.text(
            self.left, y, name, style.tinted(SAGE), width=self.width - shown.width - GAP
        )

    def buttons(self, *buttons: Button) -> None:
        measure = self.canvas.kit.measure
        needs = [
            measure(button.text.upper(), theme.NAME)
            + 2 * GAP
            + (measure(button.key, KEY_STYLE) + KEY_ROOM if button.key else 0)
            for button in buttons
        ]
        rects = share_out(self.take(BUTTON_HEIGHT, GAP), needs, GAP)
        for button, rect in zip(buttons, rects, strict=True):
            self.add(draw_button(self.canvas, rect, button)[0])

    def facts_side_by_side(self, facts: Sequence[tuple[str, str]]) -> None:
        half, rows = (self.width - 4 * GAP) / 2, -(-len(facts) // 2)
        foot = self.y
        for left, part in ((self.left, facts[:rows]), (self.right - half, facts[rows:])):
            column = Column(self._page, self.canvas, left, half)
            column.y = self.y
            for name, value in part:
                column.fact(name, value)
            foot = max(foot, column.y)
        self.y = foot + GAP

    def tabs(self, names: Sequence[str], at: int, choose: Callable[[int], object]) -> None:
        """Their controls are tab_0, tab_1 and so on."""
        needs = [self.canvas.kit.measure(name.upper(), _TAB) + 2 * GAP for name in names]
        for index, rect in enumerate(share_out(self.take(32, GAP), needs, GAP / 2)):
            tab = Button(f"tab_{index}", names[index], partial(choose, index), primary=index == at)
            self.add(draw_button(self.canvas, rect, tab, _TAB, padding=GAP - 2)[0])

    def choice(
        self,
        control_id: str,
        name: str,
        options: Sequence[str],
        at: int,
        choose: Callable[[int], object],
    ) -> Control:
        control, field = self.setting(control_id, name)
        x, y = field.centre
        self.canvas.text(x, y, options[at], theme.BODY.tinted(GOLD), Align.CENTRE, field.width - 44)
        for edge, arrow in ((field.x0 + 12, "‹"), (field.x1 - 12, "›")):
            self.canvas.text(edge, y - 2, arrow, theme.BODY._replace(size=26), Align.CENTRE)

        def step(by: int) -> None:
            choose((at + by) % len(options))

        control.adjust, control.activate = step, lambda: step(1)
        control.press = lambda at_x, _: step(
            -1 if field.x0 <= at_x < field.x0 + field.width / 3 else 1
        )
        return control

    def slider(
        self, control_id: str, name: str, value: float, change: Callable[[float], object]
    ) -> None:
        """`value` runs from 0 to 1, in twentieths."""
        control, field = self.setting(control_id, name)
        y = field.centre[1]
        track = Rect(field.x0 + 12, y - 2, field.x1 - 58, y + 2)
        knob = track.x0 + value * track.width
        self.canvas.fill(track, faded(SAGE, 0.35))
        self.canvas.fill(track._replace(x1=knob), GOLD)
        self.canvas.diamond(knob, y, 18, IVORY)
        percent = number_text(value, ".0%")
        self.canvas.text(field.x1 - 8, y, percent, theme.SMALL.tinted(GOLD), Align.RIGHT)

        def set_to(wanted: float) -> None:
            change(min(20, max(0, round(wanted * 20))) / 20)

        def follow(x: float, _: float) -> None:
            if x >= field.x0:  # a click on the name must not set it to 0
                set_to((x - track.x0) / track.width)

        control.adjust, control.drag = lambda by: set_to(value + by / 10), follow

    def setting(self, control_id: str, name: str) -> tuple[Control, Rect]:
        """A row with a name, and an empty field for its value."""
        row = self.take(_SETTING_HEIGHT, 2)
        field = Rect(row.x1 - min(200, row.width / 2), row.y0 + 2, row.x1 - 2, row.y1 - 2)
        self.canvas.text(
            row.x0 + GAP, row.centre[1], name, theme.BODY, width=field.x0 - row.x0 - 16
        )
        self.canvas.plaque(field, theme.CARD)
        control = Control(control_id, row, self.canvas)
        self.add(control)
        return control, field
