"""The five strips as the player reads them, on the chart and on the opened reels alike."""

from typing import NamedTuple

from cloverpit.core.descent.changes.edits import FaceEdit
from cloverpit.core.descent.changes.hexes import Weld
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.strips import Strips


class StripPlan(NamedTuple):
    strips: Strips
    stops: tuple[int, ...]  # each strip's face in the window's top row
    threatened: frozenset[Place] = frozenset()  # by a boss's shown move
    jammed: frozenset[int] = frozenset()
    picked: tuple[Place, ...] = ()
    new: frozenset[Place] = frozenset()

    def faces_of(self, reel: int) -> list[Place]:
        return [Place(reel, at) for at in range(len(self.strips[reel]))]


def plan_of(run: DescentRun) -> StripPlan | None:
    """None on loose reels. In a spin it has the faces as they landed, which nudges follow."""
    state, drums = run.state, run.state.drums
    if not (strips := state.strips):
        return None
    if state.phase is Phase.TRICKS:
        rings = ((drums.ring(reel), stop) for reel, stop in enumerate(drums.stops))
        strips = tuple(ring[-stop:] + ring[:-stop] for ring, stop in rings)
    plan = StripPlan(strips, drums.stops, jammed=run.jammed)
    return plan._replace(threatened=_threatened(run, plan))


def _threatened(run: DescentRun, plan: StripPlan) -> frozenset[Place]:
    move, intent, places = run.coming_move, run.state.intent, set[Place]()
    if not (move and intent):
        return frozenset()
    for change, target in zip(move.does, intent.targets, strict=True):
        if isinstance(change, Weld) and target.name:
            places.update(plan.faces_of(int(target.name)))
        elif isinstance(change, FaceEdit):
            for place in target.places:
                places.update(plan.faces_of(place.reel) if change.pick == "reel" else [place])
    return frozenset(places)
