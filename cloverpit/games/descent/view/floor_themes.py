"""What each floor looks and sounds like. Endless floors repeat the lower ones."""

from typing import NamedTuple

from cloverpit.core.descent.run import DescentRun
from cloverpit.core.messages import Message, msg
from cloverpit.graphics.palette import Colour
from cloverpit.scene.stage import Light


class Air(NamedTuple):
    """What drifts through the room. Speeds are in metres a second, upward."""

    colour: Colour
    size: float
    rise: float
    sway: float
    density: float  # from 0 to 1


class FloorTheme(NamedTuple):
    scene: str
    light: Light  # which tints the cage
    air: Air
    music: str
    greeting: Message  # what the Collector says in the lift

    @property
    def model(self) -> str:
        return f"descent/{self.scene}"

    @property
    def is_landing(self) -> bool:
        return self.scene == _LANDING

    @property
    def is_first_machine(self) -> bool:
        return self.scene == _FIRST_MACHINE.scene


_LANDING = "landing"
_CLEAR = Air((0, 0, 0, 0), 0, 0, 0, 0)
_DUST = Air((1, 0.85, 0.6, 0.5), 0.06, -0.02, 0.05, 0.5)
_DRIPS = Air((0.55, 0.85, 1, 0.9), 0.08, -1.5, 0.0, 0.3)
_SPORES = Air((0.5, 1, 0.45, 0.8), 0.11, 0.06, 0.12, 0.7)
_WISPS = Air((0.75, 0.6, 1, 0.7), 0.18, 0.1, 0.2, 0.4)
_SNOW = Air((0.85, 0.95, 1, 0.9), 0.09, -0.2, 0.1, 0.9)
_EMBERS = Air((1, 0.5, 0.12, 1), 0.1, 0.42, 0.12, 1.0)
_GLITTER = Air((1, 0.85, 0.35, 1), 0.08, -0.1, 0.06, 0.8)
_ASH = Air((1, 0.16, 0.1, 1), 0.12, 0.2, 0.18, 1.0)

_FLOORS = (
    FloorTheme("arcade", (1, 0.6, 0.75), _DUST, "calm", msg("A small matter of what you owe.")),
    FloorTheme("cellar", (1, 0.6, 0.2), _DUST, "descent/cellar", msg("Do mind the step.")),
    FloorTheme(
        "cistern", (0.2, 0.7, 1), _DRIPS, "descent/cistern", msg("Keep your head above it.")
    ),
    FloorTheme(
        "rot",
        (0.4, 1, 0.3),
        _SPORES,
        "tense",
        msg("Everything grows down here. Debts most of all."),
    ),
    FloorTheme(
        "crypt", (0.6, 0.35, 1), _WISPS, "descent/crypt", msg("My other clients. So very quiet.")
    ),
    FloorTheme("furnace", (1, 0.35, 0.05), _EMBERS, "descent/furnace", msg("Warm enough for you?")),
    FloorTheme("cold_vault", (0.6, 0.85, 1), _SNOW, "urgent", msg("Your assets may be frozen.")),
    FloorTheme(
        "counting_house", (1, 0.1, 0.05), _ASH, "descent/reckoning", msg("Nobody pays this one.")
    ),
)
DAYLIGHT = FloorTheme(
    "daylight", (1, 0.9, 0.65), _GLITTER, "menu", msg("Well. That has never happened before.")
)
_FIRST_MACHINE = FloorTheme(
    "first_machine", (0.5, 1, 0.6), _SPORES, "descent/crypt", msg("No. Not that way. Please.")
)
_ENDLESS_GREETING = msg("Back again? There is always another floor.")


def theme_of(floor: int) -> FloorTheme:
    if floor <= len(_FLOORS):
        return _FLOORS[floor - 1]
    lower = _FLOORS[2:]
    return lower[(floor - len(_FLOORS) - 1) % len(lower)]._replace(greeting=_ENDLESS_GREETING)


def ending_of(run: DescentRun) -> FloorTheme:
    return _FIRST_MACHINE if run.has_true_ending else DAYLIGHT


def landing_below(floor: int) -> FloorTheme:
    """One room serves for all. It keeps the floor's music."""
    return theme_of(floor)._replace(scene=_LANDING, light=(1, 0.85, 0.6), air=_CLEAR)
