"""One screen as laid out: its canvas, and the controls that the focus can rest on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeAlias

from cloverpit.core.messages import Message
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Label
from cloverpit.text.messages import render
from cloverpit.ui.canvas import Canvas

Pointed: TypeAlias = Callable[[float, float], object]
Tip: TypeAlias = str | Callable[[], str]
LiveText: TypeAlias = Callable[[], Message | str]  # called in each frame


@dataclass
class Scroll:
    """A canvas that is taller than the `window` through which it is seen."""

    canvas: Canvas
    window: Rect = field(default_factory=lambda: Rect(0, 0, 0, 0))
    overflow: float = 0.0
    offset: float = 0.0
    on_move: Callable[[], None] = lambda: None

    def move_to(self, offset: float) -> bool:
        """Returns whether it moved."""
        before, self.offset = self.offset, min(self.overflow, max(0.0, offset))
        self.canvas.move(0, self.window.y0 - self.offset)
        self.on_move()
        return self.offset != before

    def reveal(self, rect: Rect) -> None:
        rect = rect.grown(34)
        self.move_to(min(rect.y0, max(self.offset, rect.y1 - self.window.height)))


@dataclass
class Control:
    id: str
    rect: Rect
    canvas: Canvas | None  # where its focus ring goes; things in the room light up instead
    activate: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None  # left and right
    press: Pointed | None = None  # in place of `activate`, where the place matters
    drag: Pointed | None = None  # from the press on, until the release
    release: Callable[[], object] | None = None
    place: Callable[[], Rect] | None = None  # for a thing in the room, which the camera moves
    hit: Callable[[float, float], bool] | None = None  # in place of its rectangle
    tip: Tip = ""
    pointer_only: bool = False  # keys and gamepads have another way to the same thing
    scroll: Scroll | None = None

    @property
    def on_screen(self) -> Rect:
        if self.scroll is None:
            return self.place() if self.place else self.rect
        return self.rect.moved(0, self.scroll.window.y0 - self.scroll.offset)

    def is_under(self, x: float, y: float) -> bool:
        if self.scroll and not self.scroll.window.holds(x, y):
            return False
        return self.hit(x, y) if self.hit else self.on_screen.holds(x, y)


class Page:
    def __init__(self, canvas: Canvas, sections: dict[str, tuple[Hashable, "Page"]]) -> None:
        self._sections = sections  # they outlive the page
        self.canvas = canvas
        self.kit = canvas.kit
        self.controls: list[Control] = []
        self.panels: list[Rect] = []  # they hide the room from the pointer
        self.scroll: Scroll | None = None
        self.live: list[Callable[[], object]] = []  # called in each frame, to avoid a rebuild
        # What the panels leave free: the camera puts its subject there.
        self.free = Rect(0, 0, self.kit.width, self.kit.height)

    def section(self, name: str, key: Hashable, draw: Callable[["Page"], object]) -> None:
        """A part of the page that is drawn again only when `key` or the free area has changed."""
        kept = self._sections.get(name)
        if kept is None or kept[0] != (key, self.free):
            part = Page(self.canvas.layer(), self._sections)
            part.free = self.free
            draw(part)
            kept = self._sections[name] = (key, self.free), part
        part = kept[1]
        part.canvas.node.reparent_to(self.canvas.node)
        self.controls += part.controls
        self.panels += part.panels
        self.live += part.live
        self.free = part.free

    def keep_written(self, label: Label, text: LiveText) -> None:
        """Keep `label` up to date. A message is translated only when it changes."""
        written: Message | str | None = None

        def refresh() -> None:
            nonlocal written
            if (wanted := text()) != written:
                written = wanted
                label.write(render(wanted))

        self.live.append(refresh)

    def find(self, control_id: str | None) -> Control | None:
        return next((control for control in self.controls if control.id == control_id), None)

    def add_room_control(
        self,
        name: str,
        pixels: Callable[[str], Rect],
        activate: Callable[[], object] | None,
        tip: Tip = "",
    ) -> Control:
        control = Control(name, Rect(0, 0, 0, 0), None, activate, tip=tip, pointer_only=True)
        control.place = lambda: pixels(name).scaled(1 / self.kit.scale)
        self.controls.append(control)
        return control

    @property
    def taken(self) -> list[Rect]:
        """The panels and controls, of which a floating note should cover as little as it can."""
        return self.panels + [control.on_screen for control in self.controls]

    def control_at(self, x: float, y: float) -> Control | None:
        covered = any(panel.holds(x, y) for panel in self.panels)
        reachable = (
            control for control in reversed(self.controls) if control.canvas or not covered
        )
        return next((control for control in reachable if control.is_under(x, y)), None)

    def neighbour(self, start: Control, dx: int, dy: int) -> Control | None:
        """The nearest control that way, with those in line preferred."""
        return self._nearest(self._unscrolled(start), dx, dy)

    def across(self, start: Control, dy: int) -> Control:
        """The control that the focus wraps round to, when it leaves by the top or the bottom."""
        rects = [self._unscrolled(control) for control in self.controls]
        edge = min(rect.y0 for rect in rects) - 1 if dy > 0 else max(rect.y1 for rect in rects) + 1
        return self._nearest(self._unscrolled(start)._replace(y0=edge, y1=edge), 0, dy) or start

    def _nearest(self, origin: Rect, dx: int, dy: int) -> Control | None:
        best, least = None, float("inf")
        for control in self.controls:
            rect = self._unscrolled(control)
            gap_x = max(rect.x0 - origin.x1, origin.x0 - rect.x1)
            gap_y = max(rect.y0 - origin.y1, origin.y0 - rect.y1)
            (x, y), (origin_x, origin_y) = rect.centre, origin.centre
            ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if control.pointer_only or ahead < 0 or (x - origin_x) * dx + (y - origin_y) * dy <= 0:
                continue
            if (distance := round(ahead + 2 * max(0, aside))) < least:  # the first wins a tie
                best, least = control, distance
        return best

    def _unscrolled(self, control: Control) -> Rect:
        """Where it would be if the whole sheet were laid out flat."""
        if control.scroll:
            return control.rect.moved(0, control.scroll.window.y0)
        below = self.scroll is not None and control.rect.y0 >= self.scroll.window.y1
        return control.on_screen.moved(0, self.scroll.overflow if self.scroll and below else 0)
