"""How close a round is to running out of spins. The music, the room and the meter all follow it."""

from enum import StrEnum

from cloverpit.core.pit.state import PitState


class Tension(StrEnum):
    """Each is the name of a music track."""

    CALM = "calm"
    TENSE = "tense"
    URGENT = "urgent"


# They are one tune of one length, so the music can cross-fade between them at any point.
ARRANGEMENTS = tuple(level.value for level in Tension)


def tension(state: PitState) -> Tension:
    spins = state.spins_left + state.free_spins
    if state.ending or spins > 7:
        return Tension.CALM
    return Tension.TENSE if spins > 3 else Tension.URGENT
