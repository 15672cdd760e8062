"""A tool or a charm in the hand, with what has been picked so far. Nothing here changes the run."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import TypeAlias

from cloverpit.core.descent import pocket, previews
from cloverpit.core.descent.actions import PlayCharm, UseTool
from cloverpit.core.descent.changes.base import Change, Pick, Target
from cloverpit.core.descent.changes.edits import Edit, FaceEdit
from cloverpit.core.descent.changes.rescues import Rescue
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.odds import Mean, mean_after, mean_pay
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import Place, StoppedReels
from cloverpit.core.descent.strips import Strips
from cloverpit.core.messages import Message

Use: TypeAlias = UseTool | PlayCharm


@dataclass(frozen=True)
class Draft:
    run: DescentMachine
    action: Use

    @property
    def ware(self) -> str:
        state, slot = self.run.state, self.action.slot
        return state.pocket[slot] if isinstance(self.action, UseTool) else state.shelf[slot].charm

    @property
    def change(self) -> Change:
        """The one that the picks are for."""
        return pocket.changes_of(self.run, self.action)[0]

    @property
    def places(self) -> tuple[Place, ...]:
        return self.action.places

    @property
    def next_pick(self) -> Pick | None:
        """None once all are made."""
        return next(iter(self.change.picks[len(self.places) :]), None)

    def toggled(self, place: Place) -> "Draft":
        """With this place picked, or without it if it is picked already."""
        place = place._replace(at=0) if self.next_pick == "reel" else place
        others = tuple(one for one in self.places if one != place)
        return self._with(others if place in self.places else (*others, place))

    def undone(self) -> "Draft":
        return self._with(self.places[:-1])

    def _with(self, places: tuple[Place, ...]) -> "Draft":
        return Draft(self.run, replace(self.action, places=places))

    @property
    def has_result(self) -> bool:
        """An edit of several faces has one after each pick, and any other only after the last."""
        return bool(self.places) and (not self.next_pick or isinstance(self.change, FaceEdit))

    @property
    def refusal(self) -> Message | None:
        if not self.next_pick:
            refusal = self.run.check(self.action)
            return refusal.reason if refusal else None
        return self.change.refusal(self.run, Target(self.places)) if self.has_result else None

    @property
    def strips(self) -> Strips | None:
        """As they would be."""
        strips, change = self.run.state.strips, self.change
        if strips and self.has_result and isinstance(change, Edit):
            return change.edited(self.run.rules, strips, self.places)
        return strips

    @property
    def drums(self) -> StoppedReels:
        """As they would be."""
        if self.has_result and isinstance(self.change, Rescue):
            return self.change.window_after(self.run, self.places)
        return self.run.state.drums

    @property
    def pay(self) -> Pay:
        """What the stopped reels would pay, once all the picks are made."""
        return previews.after(self.run, self.action).standing()


def all_uses(run: DescentMachine) -> list[Use]:
    """The pocket, and the charms that are played by hand, whether or not they can be used now."""
    state, charms = run.state, run.rules.charms
    played = (PlayCharm(at) for at, held in enumerate(state.shelf) if charms[held.charm].play)
    return [*map(UseTool, range(len(state.pocket))), *played]


def mean_with(run: DescentMachine, action: Use) -> Mean:
    """The mean pay after an edit, or after as much of one as has been picked."""
    draft = Draft(run, action)
    if not draft.next_pick:
        return mean_after(run, action)
    tried = previews.after(run)
    tried.state.strips = draft.strips
    return mean_pay(tried)


def new_faces(before: Strips, after: Strips) -> frozenset[Place]:
    """The places on `after` whose faces an edit has put there."""
    found = set[Place]()
    for reel, (old, new) in enumerate(zip(before, after, strict=True)):
        if len(old) == len(new):
            kept = {at for at, face in enumerate(old) if face == new[at]}
        else:
            blocks = SequenceMatcher(None, old, new).get_matching_blocks()
            kept = {at for _, start, size in blocks for at in range(start, start + size)}
        found.update(Place(reel, at) for at in range(len(new)) if at not in kept)
    return frozenset(found)
