"""The stopped reels as something to play: which keys are lit, and what each would do."""

from cloverpit.core.descent.actions import Hold, Nudge
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.money import money_text
from cloverpit.core.symbols import ROWS
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.palette import (
    CORAL,
    GOLD,
    IVORY,
    MINT,
)
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.cabinets.descent.keys import Key
from cloverpit.scene.cabinets.descent.trick_keys import TrickKeys
from cloverpit.scene.cabinets.descent.tricks import (
    BITING,
    Preview,
    entering_face,
    hazard_cells,
    preview_hold,
    preview_tricks,
    winning_cells,
)
from cloverpit.scene.cabinets.pit.cabinet import PitCabinet
from cloverpit.scene.motion import approach

_LEAN = 0.15  # faces that a drum tips toward the nudge in focus
_WINNING, _WOULD_WIN = (0.05, 0.72, 0.28, 1), (0.1, 0.5, 1, 1)  # gold is a mark's colour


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
        self._face = TrickKeys(self._node, self._cabinet, self._pictures, typesetter)
        self.keys = self._face.by_name
        if self._run:
            self.open(self._run, self.held)

    def open(self, run: DescentMachine, held: frozenset[int] = frozenset()) -> None:
        self._run, self.held, self._focus = run, held, None
        self._standing = run.standing()
        self.previews = preview_tricks(run, self._standing)
        self._face.wipe()
        for name, (action, allowed, *_) in self.previews.items():
            self.keys[name].usable = allowed
            if isinstance(action, Nudge):
                self._face.print_face(name, entering_face(run, action))
        for name, preview in self.previews.items():
            if preview.allowed and preview.gain > 0:
                doubt = "" if isinstance(preview.action, Nudge) else "?"
                self._face.print_gain(name, f"+{money_text(preview.gain)}{doubt}")
        self._light_holds(run)

    def close(self) -> None:
        self._run, self.held, self._lean = None, frozenset(), 0.0
        for drum in self._cabinet.reels.drums:
            drum.lean(0)

    def clear(self) -> None:
        """`close` leaves the print, so that it can fade."""
        self._face.wipe()

    def toggle(self, reel: int) -> None:
        if self._run:
            self.held ^= {reel}
            self._light_holds(self._run)

    def _light_holds(self, run: DescentMachine) -> None:
        self.previews.pop("respin", None)
        self.keys["respin"].usable = run.check(self.respin) is None
        for reel, lamp in enumerate(self._face.held_lamps):
            self.keys[f"hold_{reel}"].usable = self.can_hold(reel)
            set_shown(lamp, reel in self.held or reel in run.jammed)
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
        self._face.read_out(title, outcome, colour)

    def _outline(self, run: DescentMachine, preview: Preview | None) -> None:
        marks = self._cabinet.marks
        marks.clear()
        if preview and preview.allowed and isinstance(preview.action, Nudge):
            reel, step = preview.action.reel, preview.action.step
            symbols = ((row - step * (at == reel), at) for row, at in preview.cells)
            marks.outline((cell for cell in symbols if 0 <= cell[0] < ROWS), _WOULD_WIN)
            return
        marks.outline(winning_cells(self._standing), _WINNING)
        if self._standing.bite:
            marks.outline(hazard_cells(run), BITING)

    def update(self, dt: float, wanted: bool, still: bool) -> None:
        self._shown = approach(self._shown, wanted, 22, dt)
        set_shown(self._node, self._shown > 0.05)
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
