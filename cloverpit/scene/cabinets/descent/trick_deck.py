"""The keys that light up round the stopped reels: nudges, rolls, holds and Collect."""

from cloverpit.core.descent.actions import Hold, Nudge
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.text import mark_picture
from cloverpit.core.money import money_text
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.graphics.mesh import Node, sprite
from cloverpit.graphics.palette import (
    BAIZE,
    CORAL,
    ENAMEL,
    GOLD,
    INK,
    IVORY,
    MINT,
    SAGE,
    WHITE,
    Colour,
)
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.cabinets.descent.keys import Key, arrow, plate, tag
from cloverpit.scene.cabinets.descent.tricks import (
    Preview,
    preview_hold,
    preview_tricks,
    winning_cells,
)
from cloverpit.scene.cabinets.pit.cabinet import PitCabinet
from cloverpit.scene.motion import approach

_TAB = (0.158, 0.072)
_LEAN = 0.15  # faces that a drum tips toward the nudge in focus
_PAPER, _BLUE, _RED = (0.93, 0.87, 0.72, 1), (0.12, 0.32, 0.62, 1), (0.72, 0.1, 0.1, 1)
_WOULD_WIN, _BITING = (0.1, 0.85, 0.35, 1), (0.95, 0.08, 0.08, 1)
_WORD = Style(Face.DISPLAY, 0.033, IVORY)


class TrickDeck:
    def __init__(self, cabinet: PitCabinet, pictures: Pictures) -> None:
        self.keys: dict[str, Key] = {}
        self.previews: dict[str, Preview] = {}
        self.held: frozenset[int] = frozenset()
        self._cabinet = cabinet
        self._pictures = pictures
        self._node = cabinet.piece.decals.attach_new_node("trick deck")
        self._run: DescentMachine | None = None
        self._focus: str | None = None
        self._shown = self._lean = 0.0
        self._leaning = 0

    def typeset(self, typesetter: Typesetter) -> None:
        self._node.node().remove_all_children()
        self._typesetter = typesetter
        layout = self._cabinet.layout
        window, panel = layout.window.rect, layout.pay_table.rect
        plate(self._node, panel.grown(0.006), BAIZE)
        self._lamps: list[Node] = []
        for reel in range(COLUMNS):
            x = self._cabinet.reels.centre_of((1, reel))[0]
            self._add_tab(f"nudge_down_{reel}", x, window.y1 + 0.017, turn=180)
            self._add_tab(f"nudge_up_{reel}", x, window.y0 - 0.018, turn=0)
            key = self._add_key(
                f"hold_{reel}", Rect.around(x, panel.y1 - 0.036, _TAB[0], 0.05), "HOLD"
            )
            lamp = key.face.attach_new_node("held")
            plate(lamp, Rect.around(0, 0, _TAB[0], 0.05), _RED, GOLD)
            Label(lamp, typesetter, "HELD", _WORD, Align.CENTRE)
            self._lamps.append(lamp)
        for row in range(ROWS):
            z = self._cabinet.reels.centre_of((row, 0))[2]
            key = self._add_key(
                f"roll_{row}", Rect.around(window.x0 - 0.068, z, 0.104, 0.092), "", _BLUE
            )
            Label(key.face, typesetter, "ROLL", _WORD._replace(size=0.03), Align.CENTRE).node.set_z(
                0.017
            )
            for x in (-0.014, 0.014):
                sprite(key.face, arrow(), (x, 0, -0.021), 0.036, GOLD).set_r(90)
        z, height = panel.y0 + 0.05, 0.084
        self._add_key("respin", Rect.around(panel.x0 + 0.087, z, 0.164, height), "RESPIN", _BLUE)
        self._add_key("collect", Rect.around(panel.x1 - 0.087, z, 0.164, height), "COLLECT", GOLD)
        plate(self._node, Rect.around(0, z, 0.48, 0.094), INK)
        self._title = Label(
            self._node, typesetter, "", Style(Face.DISPLAY, 0.027, SAGE), Align.CENTRE, 0.45
        )
        self._outcome = Label(
            self._node, typesetter, "", Style(Face.DISPLAY, 0.044, WHITE), Align.CENTRE, 0.45
        )
        self._title.node.set_z(z + 0.026)
        self._outcome.node.set_z(z - 0.016)
        self._faces = self._node.attach_new_node("faces")
        if self._run:
            self.open(self._run)

    def _add_key(self, name: str, rect: Rect, word: str, fill: Colour = ENAMEL) -> Key:
        key = self.keys[name] = Key(self._node, rect, fill)
        if word:
            style = _WORD.tinted(INK if fill is GOLD else IVORY)
            Label(key.face, self._typesetter, word, style, Align.CENTRE, 0.86 * rect.width)
        return key

    def _add_tab(self, name: str, x: float, z: float, turn: float) -> None:
        key = self._add_key(name, Rect.around(x, z, *_TAB), "", _PAPER)
        for side in (-1, 1):
            sprite(key.face, arrow(), (0.053 * side, 0, 0), 0.034, _RED).set_r(turn)

    def open(self, run: DescentMachine) -> None:
        self._run, self.held, self._focus = run, frozenset(), None
        self._standing = run.standing()
        self.previews = preview_tricks(run, self._standing)
        self._faces.node().remove_all_children()
        for name, preview in self.previews.items():
            self.keys[name].usable = preview.allowed
            self._print_on(self.keys[name].rect, preview, run)
        self._light_holds(run)

    def _print_on(self, rect: Rect, preview: Preview, run: DescentMachine) -> None:
        """A nudge shows the face that it would bring in, and any trick what it would gain."""
        (x, z), action = rect.centre, preview.action
        if isinstance(action, Nudge):
            symbol, mark = run.state.drums.reel(action.reel)[0 if action.step > 0 else -1]
            for name in filter(
                None, (run.rules.symbols[symbol].picture or symbol, mark_picture(run.rules, mark))
            ):
                face = sprite(self._faces, self._pictures(name), (x, 0, z), 0.07)
                face.set_alpha_scale(1 if preview.allowed else 0.5)
        if preview.allowed and preview.gain > 0:
            certain = isinstance(action, Nudge)
            text = f"+{money_text(preview.gain)}{'' if certain else '?'}"
            gain = tag(self._faces, self._typesetter, text, MINT, 0.032)
            rise = -0.048 * action.step if isinstance(action, Nudge) else -0.027
            gain.set_pos(x + 0.03 * certain, 0, z + rise)

    def close(self) -> None:
        self._run, self.held, self._lean = None, frozenset(), 0.0
        for drum in self._cabinet.reels.drums:
            drum.lean(0)

    def toggle(self, reel: int) -> None:
        if self._run:
            self.held ^= {reel}
            self._light_holds(self._run)

    def _light_holds(self, run: DescentMachine) -> None:
        self.previews.pop("respin", None)
        self.keys["respin"].usable = run.check(self.respin) is None
        for reel, lamp in enumerate(self._lamps):
            self.keys[f"hold_{reel}"].usable = self.can_hold(reel)
            (lamp.show if reel in self.held or reel in run.jammed else lamp.hide)()
        self._focus = None

    @property
    def respin(self) -> Hold:
        return Hold(tuple(sorted(self.held)))

    def can_hold(self, reel: int) -> bool:
        run = self._run
        return bool(run and reel not in run.jammed and run.trick_cost("hold") <= run.state.charges)

    def point_at(self, focus: str) -> None:
        if self._run is None or focus == self._focus:
            return
        self._focus = focus
        for name, key in self.keys.items():
            key.focused = name == focus
        preview = self.previews.get(focus)
        if not preview and (focus == "respin" or (self.held and focus != "collect")):
            if "respin" not in self.previews:  # it takes many trials, so it waits to be asked for
                self.previews["respin"] = preview_hold(self._run, self._standing, self.respin)
            preview = self.previews["respin"]
        self._read_out(self._run, preview, focus)
        self._outline(self._run, preview)

    def _read_out(self, run: DescentMachine, preview: Preview | None, focus: str) -> None:
        standing, colour = self._standing, GOLD
        charges = f"{run.state.charges} CHARGE{'S' * (run.state.charges != 1)} LEFT"
        title, outcome = charges, f"PAYS {money_text(standing.total)}"
        if preview:
            title, outcome = preview.title, preview.outcome
            colour = MINT if preview.gain > 0 else CORAL if preview.gain < 0 else IVORY
        elif focus.startswith("hold_"):
            title = "HOLD REELS, THEN RESPIN THE REST"
        elif standing.bite:
            title, colour = f"THEY BITE: DEBT +{money_text(standing.bite)}", CORAL
        self._title.write(title)
        self._outcome.write(outcome)
        self._outcome.node.set_color_scale(colour)

    def _outline(self, run: DescentMachine, preview: Preview | None) -> None:
        marks, winning = self._cabinet.marks, winning_cells(self._standing)
        marks.clear()
        if preview and preview.allowed and isinstance(preview.action, Nudge):
            reel, step = preview.action.reel, preview.action.step
            symbols = ((row - step * (at == reel), at) for row, at in preview.cells)
            marks.outline((cell for cell in symbols if 0 <= cell[0] < ROWS), _WOULD_WIN)
            return
        marks.outline(winning)
        if self._standing.bite:
            grid, hazard = run.state.drums.grid, run.rules.hazard.symbol
            cells = ((row, reel) for row in range(ROWS) for reel in range(COLUMNS))
            marks.outline((at for at in cells if grid[at[0]][at[1]] == hazard), _BITING)

    def update(self, dt: float, wanted: bool, still: bool) -> None:
        self._shown = approach(self._shown, wanted, 22, dt)
        (self._node.show if self._shown > 0.05 else self._node.hide)()
        self._node.set_alpha_scale(self._shown)
        if self._shown:
            for key in self.keys.values():
                key.update(dt)
        if self._run and not still:
            self._tip_drum(dt)

    def _tip_drum(self, dt: float) -> None:
        preview, drums, step = self.previews.get(self._focus or ""), self._cabinet.reels.drums, 0
        if preview and preview.allowed and isinstance(preview.action, Nudge):
            if preview.action.reel != self._leaning:
                drums[self._leaning].lean(0)
                self._leaning, self._lean = preview.action.reel, 0.0
            step = preview.action.step
        self._lean = approach(self._lean, _LEAN * step, 14, dt)
        drums[self._leaning].lean(self._lean)
