"""The steps of a spin's show that Classic and Descent have in common."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.reel import SETTLE_SECONDS
from cloverpit.core.paylines import Group
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects

CLUTCH_SECONDS = 0.05  # also keeps a spin's first work out of the frame that saves


class WinTier(IntEnum):
    NONE = 0  # too small to cheer
    SMALL = 1
    MEDIUM = 2
    LARGE = 3
    JACKPOT = 4

    @property
    def headline(self) -> str | None:
        return {WinTier.LARGE: "BIG WIN", WinTier.JACKPOT: "JACKPOT"}.get(self)


def start_reels(
    cabinet: PitCabinet,
    effects: SoundEffects,
    columns: Mapping[int, Sequence[str]],
    first_stop: float,
    between_stops: float,
) -> Animation:
    """The reels with a column start at once. The script stops them, from left to right."""
    cabinet.marks.clear()
    cabinet.bulbs.pattern = lamp.RUNNING
    effects.play("reel_start")
    effects.play("reel_whirr", loop=True)
    for order, (reel, column) in enumerate(columns.items()):
        cabinet.reels.drums[reel].spin_to(column, first_stop + order * between_stops)

    def stop() -> Animation:
        for order, reel in enumerate(columns):
            yield between_stops if order else first_stop
            effects.play("reel_stop", pitch=0.94 + 0.03 * reel)
        effects.stop("reel_whirr")
        yield SETTLE_SECONDS

    return stop()


def cheer(
    cabinet: PitCabinet, effects: SoundEffects, tier: WinTier, pay: int, groups: Iterable[Group]
) -> None:
    cabinet.bulbs.pattern = (lamp.IDLE, lamp.BLINK, lamp.CHASE, lamp.CHASE, lamp.CHASE)[tier]
    if tier:
        effects.play(f"win_{tier.name.lower()}")
    elif not pay:
        effects.play("no_win")
    if tier >= WinTier.MEDIUM:
        for cell in {cell for group in groups for cell in group.cells}:
            cabinet.sparks.burst(cabinet.reels.centre_of(cell), 3 * tier - 3, 0.3 * tier)
