"""Draws the top screen, and moves the one focus that the pointer, keys and gamepad share."""

from collections.abc import Callable, Hashable

from panda3d.core import OrthographicLens

from cloverpit.graphics.cached_layer import CachedLayer
from cloverpit.graphics.damage import WindowDamage
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import BLACK, faded
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import DIRECTIONS, Intent
from cloverpit.tween import Tween
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.kit import Kit
from cloverpit.ui.notes import MessageBar, RefusalNote, Sign, draw_note
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen
from cloverpit.ui.toasts import Toasts

_SCROLL_STEP = 70
_TIP_DELAY = 0.35
_FADE_IN_SECONDS = 0.16


class Interface:
    def __init__(self, window: WindowDamage, kit: Kit, sound: Callable[[str], None]) -> None:
        self.messages = MessageBar()
        self.sign = Sign()
        self.toasts = Toasts(sound)
        self._sound = sound
        self._lens = OrthographicLens()
        self._lens.set_near_far(-1, 1)
        self.layer = CachedLayer(window, self._lens)
        self.root = self.layer.root.attach_new_node("screens")
        self._screen: Screen | None = None
        self._built: Hashable = None
        self._ring: Node | None = None
        self._held: str | None = None
        self._tip_delay = Tween(_TIP_DELAY)
        self._fade_in = Tween(_FADE_IN_SECONDS)
        self.use_kit(kit)

    def use_kit(self, kit: Kit) -> None:
        self.kit = kit
        self._lens.set_film_size(kit.width, kit.height)
        self._lens.set_film_offset(kit.width / 2, -kit.height / 2)
        canvas = Canvas(self.root, kit)
        canvas.clear()
        self._canvas, self._tips, self._message = canvas.layer(), canvas.layer(), canvas.layer()
        self._toast, self._sign = canvas.layer(), canvas.layer()
        self._sections: dict[str, tuple[Hashable, Page]] = {}
        self.page = Page(self._canvas, self._sections)
        self._built = None
        self._said = ""
        self._reason: RefusalNote | None = None

    def show(self, screen: Screen, context: Hashable) -> bool:
        """Lay `screen` out again if it, or `context`, has changed. Returns whether it did."""
        wanted = (screen, screen.contents(), context)
        if wanted == self._built:
            return False
        if screen is not self._screen:
            self._held = None
            self._fade_in.start()
            self._canvas.node.clear_color_scale()
        self._screen, self._built = screen, wanted
        self._canvas.clear()
        self.page = page = Page(self._canvas.layer(), self._sections)
        if screen.view is None:
            page.canvas.fill(page.free, faded(BLACK, 0.6))
        screen.build(page)
        if page.scroll:
            page.scroll.move_to(screen.scrolled)
        keyed = (control for control in page.controls if not control.pointer_only)
        self._focus(page.find(screen.focus) or page.find(screen.first_focus) or next(keyed, None))
        return True

    def update(self, dt: float) -> bool:
        """Returns whether a message came or went, or a toast is up."""
        for refresh in self.page.live:
            refresh()
        if self.fading_in:
            self._fade_in.update(dt)
            self._canvas.node.set_alpha_scale(min(1.0, 0.3 + self._fade_in.progress))
        self.toasts.update(self._toast, self.page, dt)
        self.messages.update(dt)
        if said := self.messages.current != self._said:
            self._said = self.messages.current
            self._message.clear()
            self.messages.draw(self._message)
        if self._reason and not self._reason.update(dt):
            self._reason, said = None, True
        if self._tip_delay.update(dt) and (control := self.focused):
            self._show_tip(control)
        return self.sign.update(self._sign) or said or self.toasts.current is not None

    @property
    def fading_in(self) -> bool:
        return self._screen is not None and self._screen.fades_in and self._fade_in.running

    @property
    def focused(self) -> Control | None:
        return self.page.find(self._screen.focus) if self._screen else None

    def hotspots(self) -> dict[str, list[int]]:
        """A window pixel on each thing that can be clicked now."""
        spots = {}
        for control in self.page.controls:
            x, y = control.on_screen.centre
            inside = Rect(0, 0, self.kit.width, self.kit.height).holds(x, y)
            clickable = control.activate or control.drag
            if inside and clickable and self.page.control_at(x, y) is control:
                spots[control.id] = [round(x * self.kit.scale), round(y * self.kit.scale)]
        return spots

    def point(self, pixel_x: float, pixel_y: float) -> None:
        x, y = pixel_x / self.kit.scale, pixel_y / self.kit.scale
        if (held := self.page.find(self._held)) and held.drag:
            held.drag(x, y)
            self._keep_scroll()
        elif control := self.page.control_at(x, y):
            if control is not self.focused:
                self._move_focus(control)
        else:
            self._hide_tip()
            if self._screen and self.focused and self._screen.rests_on_first:
                self._focus(self.page.find(self._screen.first_focus), tip=False)

    def press(self, pixel_x: float, pixel_y: float) -> bool:
        """Returns whether there was something to press under the pointer."""
        x, y = pixel_x / self.kit.scale, pixel_y / self.kit.scale
        control = self.page.control_at(x, y)
        if control is None or not (control.activate or control.drag):
            return False
        self._focus(control, tip=False)
        self._held = control.id
        if control.canvas or not control.drag:  # the lever has sounds of its own
            self._sound("ui_press")
        if pointed := control.press or control.drag:
            pointed(x, y)
            self._keep_scroll()
        elif control.activate:
            control.activate()
        return True

    def release(self) -> None:
        if (held := self.page.find(self._held)) and held.release:
            held.release()
        self._held = None

    def navigate(self, intent: Intent) -> None:
        control = self.focused
        if intent in (Intent.SCROLL_UP, Intent.SCROLL_DOWN):
            self.scroll(1 if intent is Intent.SCROLL_DOWN else -1)
        elif control is None:
            return
        elif intent in (Intent.CONFIRM, Intent.PULL):
            self._activate(control)
        elif intent is Intent.NEXT:
            self._move_focus(self._after(control), reveal=True)
        elif intent in DIRECTIONS:
            self._step(control, *DIRECTIONS[intent])

    def _step(self, control: Control, dx: int, dy: int) -> None:
        if dx and control.adjust:
            self._sound("ui_move")
            control.adjust(dx)
            return
        neighbour = self.page.neighbour(control, dx, dy)
        # Text with no controls in it is read by scrolling, before the focus leaves it.
        if dy and not (neighbour and neighbour.scroll) and self.scroll(dy):
            return
        if neighbour or dy:
            self._move_focus(neighbour or self.page.across(control, dy), reveal=True)

    def _after(self, control: Control) -> Control:
        keyed = [
            other for other in self.page.controls if other is control or not other.pointer_only
        ]
        return keyed[(keyed.index(control) + 1) % len(keyed)]

    def _activate(self, control: Control) -> None:
        if control.activate:
            if control.canvas:
                self._sound("ui_press")
            control.activate()

    def scroll(self, steps: float) -> bool:
        scroll = self.page.scroll
        moved = scroll is not None and scroll.move_to(scroll.offset + steps * _SCROLL_STEP)
        self._hide_tip()
        self._keep_scroll()
        return moved

    def _keep_scroll(self) -> None:
        if self._screen and self.page.scroll:
            self._screen.scrolled = self.page.scroll.offset

    def _move_focus(self, control: Control, reveal: bool = False) -> None:
        self._sound("ui_move")
        if reveal and control.scroll:
            control.scroll.reveal(control.rect)
            self._keep_scroll()
        self._focus(control, tip=True)

    def _focus(self, control: Control | None, tip: bool = False) -> None:
        self._hide_tip()
        if self._ring:
            self._ring.remove_node()
            self._ring = None
        if control is None or self._screen is None:
            return
        self._screen.focus = control.id
        if tip:
            self._tip_delay.start()
        if control.canvas and not control.pointer_only:
            self._ring = control.canvas.plaque(control.rect.grown(3), theme.FOCUS)

    def refuse(self, reason: str) -> None:
        """Show why an action was refused, beside the control that was pressed."""
        self._hide_tip()
        if control := self.focused:
            self._reason = RefusalNote(self._tips, reason, lambda: control.on_screen)

    def _show_tip(self, control: Control) -> None:
        if text := control.tip() if callable(control.tip) else control.tip:
            draw_note(self._tips, text, control.on_screen)

    def _hide_tip(self) -> None:
        self._tips.clear()
        self._reason = None
        self._tip_delay.finish()
