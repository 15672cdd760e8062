"""What every cabinet's view is given, and what it must do."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from cloverpit.cabinet.parts.lever import Lever
from cloverpit.core.machine import SomeRun
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.room import Ambience
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Stage


class SceneServices(NamedTuple):
    stage: Stage
    pictures: Pictures
    effects: SoundEffects


class CabinetView(Protocol):
    """Playing all the events ends in the same picture as `reset`, which skip and resume rely on."""

    @property
    def shown(self) -> SomeRun:
        """A copy of the run, as far as the player has seen it."""

    @property
    def lever(self) -> Lever: ...
    @property
    def ambience(self) -> Ambience: ...
    @property
    def busy(self) -> bool:
        """Whether an animation is playing, which a press would skip."""

    @property
    def lively(self) -> bool:
        """Whether something moves that needs the full frame rate."""

    def reset(self, run: SomeRun) -> None:
        """Show this run, with no sound, body or animation left over from the last."""

    def play(self, events: Sequence[Any], after: SomeRun) -> None: ...
    def skip(self) -> None: ...
    def update(self, dt: float, speed: float) -> None: ...
    def typeset(self, typesetter: Typesetter) -> None:
        """Lay out all text again, for a new window size."""

    def highlight(self, usable: bool, focus: str) -> None:
        """Light the buttons, and most of all the one whose control has the focus."""

    def spot(self, name: str) -> Rect:
        """Where a control of the cabinet is, in window pixels."""
