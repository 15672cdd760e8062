"""At the reels: the lever, the heads-up display and the toolbar."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.money import money_text
from cloverpit.core.paylines import COLUMN
from cloverpit.core.pit.actions import RunCommand
from cloverpit.core.pit.commands import COMMANDS
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Label
from cloverpit.input.intents import Device, Intent
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.hints import Hint, due_hint
from cloverpit.ui.host import Host, Screen, View
from cloverpit.ui.hud import Hud
from cloverpit.ui.notes import draw_note
from cloverpit.ui.odds_panel import draw_odds
from cloverpit.ui.offer_card import offer_tip
from cloverpit.ui.page import Page
from cloverpit.ui.screens.help import HelpScreen
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.store import StoreScreen
from cloverpit.ui.widgets import GAP, Button, draw_button

_TOOL_HEIGHT = 34
_TOOL_STYLE = theme.NAME._replace(size=15)
_ROOM_FOR_KEYS = 96  # a narrower button gives up its key, to keep its word readable
_SHORTCUTS = (Intent.STORE, Intent.ODDS, Intent.SPEED, Intent.HELP, Intent.PAUSE, Intent.BACK)
_FASTEST = 4


class PlayScreen(Screen):
    name = "playing"
    view = View.REELS
    first_focus = "lever"
    fades_in = False
    rests_on_first = True

    def __init__(self, host: Host, developer: bool) -> None:
        super().__init__(host)
        self.odds_open = False
        self._developer = developer
        self._hud = Hud(host)
        self._hint: Hint | None = None
        self._heeded: Hint | None = None

    def contents(self) -> Hashable:
        table = self.host.table
        odds = table.odds_edition() if self.odds_open else None
        return self._hud.contents(), tuple(table.shown.state.offers), odds

    def build(self, page: Page) -> None:
        table, tools = self.host.table, self._tools()
        self._add_room_controls(page)
        self._hud.build(page)
        labels = tuple((tool.text, tool.key) for tool in tools)
        page.section("tools", labels, partial(self._add_tools, tools, 10))
        if self._developer:
            page.section("commands", None, partial(self._add_tools, self._commands(), 0))
        self.dims = "store" if self.odds_open else None
        if self.odds_open:
            draw_odds(page, table.shown, table.odds())
        self._hint = None
        page.live.append(partial(self._follow_hint, page, page.canvas.layer()))

    def _follow_hint(self, page: Page, layer: Canvas) -> None:
        table = self.host.table
        hint = due_hint(self.host) if table.in_place and not table.busy else None
        if self._heeded:  # a frame after the pull, which has a save of its own to make
            self._mark_seen(self._heeded.id)
        self._heeded = self._hint if table.busy else None
        if hint == self._hint:
            return
        self._hint = hint
        layer.clear()
        if hint:
            control = page.find(hint.beside)
            draw_note(
                layer,
                hint.text,
                control.on_screen if control else page.panels[0],
                under=not control,
            )

    def take_intent(self, intent: Intent) -> bool:
        if intent in _SHORTCUTS:
            self.host.sound("ui_press")
        match intent:
            case Intent.PULL:
                self.host.table.pull()
            case Intent.STORE:
                self._open_store()
            case Intent.ODDS:
                self._toggle_odds()
            case Intent.BACK if self.odds_open:
                self._toggle_odds()
            case Intent.SPEED:
                self._next_speed()
            case Intent.HELP:
                self.host.open(HelpScreen(self.host))
            case Intent.BACK | Intent.PAUSE:
                self._pause()
            case _:
                return False
        return True

    def _add_room_controls(self, page: Page) -> None:
        table, scale = self.host.table, page.kit.scale
        lever = page.add_room_control("lever", table.spot, table.pull)
        lever.pointer_only, lever.release = False, table.release
        lever.hit = lambda x, y: table.is_under(x * scale, y * scale)
        lever.press = lambda x, y: table.grab(x * scale, y * scale)
        lever.drag = lambda x, y: table.drag(x * scale, y * scale)
        page.add_room_control("odds_button", table.spot, self._toggle_odds)
        page.add_room_control("store_button", table.spot, self._open_store)
        page.add_room_control("win_meter", table.spot, None, self._last_spin)
        for slot in range(len(table.shown.state.offers)):
            visit, tip = partial(self._open_store, slot), offer_tip(table.shown, slot)
            page.add_room_control(f"shelf_{slot}", table.spot, visit, tip)

    def _last_spin(self) -> str:
        """The WIN meter's sum, group by group."""
        table = self.host.table
        rules, groups = table.shown.rules, table.groups
        names = {line_id: line.name for line_id, line in rules.lines.items()} | {COLUMN: "Column"}
        lines = [
            f"{names[line]}, {len(cells)} × {rules.symbols[symbol].name}: {money_text(pay)}"
            for line, symbol, cells, pay in groups
        ]
        paid = table.shown.state.last_pay
        if groups and paid != sum(group.pay for group in groups):
            lines.append(f"With multipliers: {money_text(paid)}")
        return "" if table.busy else "\n".join(lines)

    def _tools(self) -> list[Button]:
        host, prompt = self.host, self.host.prompt
        menu_key = prompt(Intent.PAUSE if host.device is Device.GAMEPAD else Intent.BACK)
        return [
            Button("pull", "Pull", host.table.pull, key=prompt(Intent.PULL)),
            Button("store", "Store", self._open_store, key=prompt(Intent.STORE)),
            Button("odds", "Odds", self._toggle_odds, key=prompt(Intent.ODDS)),
            Button(
                "speed",
                f"Speed {host.session.settings.speed}×",
                self._next_speed,
                key=prompt(Intent.SPEED),
            ),
            Button("pause", "Pause", self._pause, key=menu_key),
        ]

    def _commands(self) -> list[Button]:
        return [
            Button(name, command.name, partial(self.host.table.act, RunCommand(name)))
            for name, command in COMMANDS.items()
        ]

    def _add_tools(self, buttons: list[Button], margin: float, page: Page) -> None:
        """A row along the foot of the free area, under the cabinet if there is room."""
        area, y = page.free.grown(-GAP), page.free.y1 - _TOOL_HEIGHT - margin
        pitch = min(116, (area.width + GAP) / len(buttons))
        x = max(area.x0, (page.kit.width - pitch * len(buttons) + GAP) / 2)
        for index, button in enumerate(buttons):
            rect = Rect.sized(x + index * pitch, y, pitch - GAP, _TOOL_HEIGHT)
            layer = page.canvas.layer()
            shown = button if pitch >= _ROOM_FOR_KEYS else button._replace(key="")
            control, label = draw_button(layer, rect, shown, _TOOL_STYLE)
            page.controls.append(control)
            if button.id in ("pull", "store"):
                page.live.append(partial(self._follow_spin, button, layer, label))
        page.free = page.free._replace(y1=y)

    def _follow_spin(self, button: Button, layer: Canvas, label: Label) -> None:
        busy = self.host.table.busy
        if button.id == "pull":
            label.write("SKIP" if busy else "PULL")
        else:
            layer.node.set_alpha_scale(0.4 if busy else 1)

    def _open_store(self, slot: int | None = None) -> None:
        if not self.host.table.busy:
            self.host.table.press("store")
            self._mark_seen("store")
            self.host.open(StoreScreen(self.host, slot))

    def _toggle_odds(self) -> None:
        self.host.table.press("odds")
        self._mark_seen("odds")
        self.odds_open = not self.odds_open

    def _next_speed(self) -> None:
        self.host.change_settings(speed=self.host.session.settings.speed % _FASTEST + 1)

    def _pause(self) -> None:
        self.host.open(PauseScreen(self.host))

    def _mark_seen(self, hint_id: str) -> None:
        seen = self.host.session.settings.hints_seen
        if hint_id not in seen:
            self.host.change_settings(hints_seen=(*seen, hint_id))
