"""The state of the trick keys: which are lit or held, and the preview for the one in focus."""

from collections.abc import Iterator

from cloverpit.core.descent.actions import Hold, Nudge
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.threats import Verdict, verdict
from cloverpit.games.descent.view.keys import Key
from cloverpit.games.descent.view.trick_keys import TrickKeys
from cloverpit.games.descent.view.tricks import (
    BITING,
    TRICKS,
    Previews,
    Readout,
    entering_face,
    hazard_cells,
    winning_cells,
)
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.motion import approach, ease, step_toward

_SWING_SECONDS = 0.2
_LEAN = 0.15  # how far a reel tips toward the nudge in focus, in faces
_WINNING, _WOULD_WIN = (0.05, 0.72, 0.28, 1), (0.1, 0.5, 1, 1)  # not gold, which marks use


class TrickDeck:
    """Previews are slow to work out, so each frame does one step of one of them."""

    def __init__(self, cabinet: PitCabinet, pictures: Pictures) -> None:
        self.held: frozenset[int] = frozenset()
        self.working = False
        self.shows_gains = False  # on every key; else only the key in focus tells its pay
        self.verdict: Verdict | None = None  # on the boss's move, for the key in focus
        self._cabinet = cabinet
        self._pictures = pictures
        self._solids = cabinet.piece.solids.attach_new_node("trick deck")
        self._decals = cabinet.piece.decals.attach_new_node("trick deck")
        self._typesetter = cabinet.typesetter
        self._built: TrickKeys | None = None
        self._previews: Previews | None = None
        self._writing_gains: Iterator[bool] = iter(())
        self._estimate: Iterator[Readout] = iter(())
        self._estimated: Hold | None = None
        self._focus: str | None = None
        self._played: str | None = None  # the key just pressed, until the focus leaves it
        self._nudge: Nudge | None = None  # the one in focus, if it can be played
        self._shown = self._lean = 0.0
        self._leaning = 0

    @property
    def keys(self) -> dict[str, Key]:
        return self._panel.by_name

    @property
    def _panel(self) -> TrickKeys:
        """Built on first use, so that it does not slow the loading of the hall."""
        if self._built is None:
            self._built = TrickKeys(self._solids, self._decals, self._pictures, self._typesetter)
            self._swing()
        return self._built

    def typeset(self, typesetter: Typesetter) -> None:
        for node in (self._solids, self._decals):
            node.node().remove_all_children()
        self._typesetter, self._built = typesetter, None
        if self._previews:
            self.open(self._previews, self.held)

    def open(self, previews: Previews, held: frozenset[int] = frozenset()) -> None:
        self._previews, self.held = previews, held
        self._panel.wipe()
        self._panel.count_charges(*previews.charges())
        self.keys["collect"].usable = True
        for name, trick in TRICKS.items():
            self.keys[name].usable = previews.run.check(trick) is None
            if isinstance(trick, Nudge):
                self._panel.print_face(name, entering_face(previews.run, trick))
        self._light_holds(previews.run)
        self._writing_gains = self._write_gains(previews)

    def close(self) -> None:
        """The keys keep their labels while they are stowed."""
        self._previews, self._nudge, self.held, self._lean = None, None, frozenset(), 0.0
        self._writing_gains = self._estimate = iter(())
        self.verdict = None
        for reel in self._cabinet.reels:
            reel.lean(0)

    def clear(self) -> None:
        if self._built:
            self._built.wipe()

    def press(self, name: str) -> None:
        self.keys[name].press()
        self._played = name

    def toggle(self, reel: int) -> None:
        if self._previews:
            self.held ^= {reel}
            self._light_holds(self._previews.run)

    @property
    def respin(self) -> Hold:
        return Hold(tuple(sorted(self.held)))

    def can_hold(self, reel: int) -> bool:
        run = self._previews.run if self._previews else None
        return bool(run and reel not in run.jammed and run.trick_cost("hold") <= run.state.charges)

    def point_at(self, focus: str) -> None:
        if self._previews is None or focus == self._focus:
            return
        self._focus = focus
        for name, key in self.keys.items():
            key.focused = name == focus
        if focus != self._played:
            self._played = None
        elif focus in TRICKS and not self._previews.of(focus).gain:
            focus = "collect"  # the loss from a second press would read as the result of the first
        trick = TRICKS.get(focus)
        self._nudge = trick if isinstance(trick, Nudge) and self.keys[focus].usable else None
        self._show_preview(self._previews, focus)
        self._outline(self._previews, focus)
        self.verdict = verdict(self._previews.run, self.respin if focus == "respin" else trick)

    def update(self, dt: float, wanted: bool, still: bool) -> None:
        panel, before = self._panel, self._shown
        self._shown = step_toward(before, wanted, 1 if still else dt / _SWING_SECONDS)
        self.working = self._shown != before
        if self.working:
            self._swing()
        if not self._shown:
            return
        for key in panel.by_name.values():
            key.update(dt)
        if readout := next(self._estimate, None):
            self._panel.show_readout(readout)
        self.working |= bool(readout or next(self._writing_gains, None))
        if self._previews and not still:
            self._tip_reel(dt)

    def _swing(self) -> None:
        set_shown(self._solids, self._shown)
        # A decal shows through what lies just over it, so each waits until it is in the clear.
        set_shown(self._decals, self._shown > 0.7)
        set_shown(self._cabinet.panels, self._shown < 0.25)
        for mount in self._panel.mounts:
            mount.swing(ease(self._shown))

    def _write_gains(self, previews: Previews) -> Iterator[bool]:
        """Yields after each reel's two nudges, and after each roll."""
        yield True  # the frame that opens the deck has enough to do
        for name in TRICKS if self.shows_gains else ():
            if self.keys[name].usable:
                self._panel.gains[name].write(previews.of(name).gain)
            if not name.startswith("nudge_down"):
                yield True

    def _light_holds(self, run: DescentMachine) -> None:
        self.keys["respin"].usable = run.check(self.respin) is None
        for reel in range(COLUMNS):
            self.keys[f"hold_{reel}"].usable = self.can_hold(reel)
            self._panel.latch(reel, reel in self.held or reel in run.jammed)
        self._focus = self._estimated = None

    def _show_preview(self, previews: Previews, focus: str) -> None:
        if focus == "respin" or (self.held and focus != "collect" and focus not in TRICKS):
            if self._estimated != self.respin:
                self._estimated, self._estimate = self.respin, previews.respin(self.respin)
            return
        self._estimated, self._estimate = None, iter(())
        if focus in TRICKS:
            self._panel.show_readout(previews.of(focus).readout)
        elif focus.startswith("hold_"):
            self._panel.show_readout(previews.how_to_hold())
        else:
            self._panel.show_readout(previews.as_it_stands())

    def _outline(self, previews: Previews, focus: str) -> None:
        marks = self._cabinet.marks
        marks.clear()
        if nudge := self._nudge:
            cells = previews.of(focus).cells
            symbols = ((row - nudge.step * (at == nudge.reel), at) for row, at in cells)
            marks.outline((cell for cell in symbols if 0 <= cell[0] < ROWS), _WOULD_WIN)
            return
        marks.outline(winning_cells(previews.standing), _WINNING)
        if previews.standing.bite:
            marks.outline(hazard_cells(previews.run), BITING)

    def _tip_reel(self, dt: float) -> None:
        nudge, reels = self._nudge, self._cabinet.reels
        if nudge and nudge.reel != self._leaning:
            reels[self._leaning].lean(0)
            self._leaning, self._lean = nudge.reel, 0.0
        self._lean = approach(self._lean, _LEAN * nudge.step if nudge else 0, 14, dt)
        reels[self._leaning].lean(self._lean)
