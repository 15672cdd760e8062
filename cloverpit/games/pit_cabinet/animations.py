"""The steps of a spin's animation that Classic and Descent have in common."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.reel import SETTLE_SECONDS, Lap
from cloverpit.core.messages import msg
from cloverpit.core.paylines import Group
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import render

CLUTCH_SECONDS = 0.05  # also keeps the start of a spin out of the frame that saves it


class WinTier(IntEnum):
    NONE = 0  # too small to cheer
    SMALL = 1
    MEDIUM = 2
    LARGE = 3
    JACKPOT = 4

    @property
    def headline(self) -> str | None:
        return render(HEADLINES[self]) if self in HEADLINES else None


HEADLINES = {WinTier.LARGE: msg("BIG WIN"), WinTier.JACKPOT: msg("JACKPOT")}


def start_reels(
    cabinet: PitCabinet,
    effects: SoundEffects,
    columns: Mapping[int, Sequence[str] | Lap],
    first_stop: float,
    between_stops: float,
) -> Animation:
    """Starts the reels in `columns` now. The animation returned stops them from left to right."""
    cabinet.marks.clear()
    cabinet.bulbs.pattern = lamp.RUNNING
    effects.play("reel_start")
    effects.play("reel_whirr", loop=True)
    for order, (reel, column) in enumerate(columns.items()):
        seconds = first_stop + order * between_stops
        if isinstance(column, Lap):
            cabinet.reels[reel].run_lap(column, seconds)
        else:
            cabinet.reels[reel].spin_to(column, seconds)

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
