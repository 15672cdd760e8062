"""One source acting on the run. Each change is kept within its limits, and makes an event."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cloverpit.core.descent import events as ev
from cloverpit.core.descent.changes.base import Change, Target
from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.effects.base import MAX_LEVEL
from cloverpit.core.descent.reels import Place, StoppedReels
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Held, Running
from cloverpit.core.descent.strip_reels import at_rest
from cloverpit.core.descent.strips import Strips

if TYPE_CHECKING:
    from cloverpit.core.descent.changes.gains import Gift


class Firing:
    def __init__(self, run: DescentRun, source: Source, events: list[ev.Event]) -> None:
        self.run, self.source, self._events = run, source, events
        self.is_last = False  # its charm is about to break
        self.gift: Gift | None = None  # for the landing to lay out

    @property
    def slot(self) -> int:
        assert self.source.slot is not None  # the rules give `needs_charm` effects only to charms
        return self.source.slot

    @property
    def held(self) -> Held:
        return self.run.state.shelf[self.slot]

    @property
    def starting_level(self) -> int:
        return self.run.rules.charms[self.held.charm].level

    def make(self, changes: Iterable[Change], targets: Sequence[Target] = ()) -> None:
        """A change with no target given aims itself. One that cannot be made is passed over."""
        for at, change in enumerate(changes):
            target = targets[at] if at < len(targets) else change.aim(self.run)
            self.run.state.draws += 1
            if not change.refusal(self.run, target):
                change.make(self, target)

    def earn(self, amount: int) -> None:
        state, source = self.run.state, self.source
        state.earn(amount)
        if source.origin == "charm":
            state.income[source.id] = state.income.get(source.id, 0) + amount
        self._report("money", amount, state.money)

    def take(self, amount: int) -> None:
        self.run.state.money -= amount
        self._report("money", -amount, self.run.state.money)

    def add_debt(self, amount: int) -> None:
        self.run.state.added_debt += amount
        self._report("debt", amount, self.run.debt)

    def give_charges(self, amount: int) -> None:
        state = self.run.state
        amount = min(
            max(amount, -state.charges), self.run.rules.tricks.most_charges - state.charges
        )
        state.charges += amount
        self._report("charges", amount, state.charges)

    def give_spins(self, amount: int) -> None:
        """A charm that breaks cannot loop, so it may pass the cap on a floor's spins."""
        run, state = self.run, self.run.state
        room = run.rules.run.most_spins - state.spins_left if self.is_last else run.room_for_spins
        amount = min(max(amount, -state.spins_left), room)
        state.spins_left += amount
        self._report("spins", amount, state.spins_left)

    def set_level(self, level: int) -> None:
        state, held, level = self.run.state, self.held, min(max(0, level), MAX_LEVEL)
        state.shelf[self.slot] = held._replace(level=level)
        record(state.feats, "top_level", level - self.starting_level)
        self._report("level", level - held.level, level)

    def raise_level(self, slot: int, by: int) -> None:
        """Of another charm."""
        held = self.run.state.shelf[slot]
        Firing(self.run, Source("charm", held.charm, slot), self._events).set_level(held.level + by)

    def set_strips(self, strips: Strips, places: tuple[Place, ...]) -> None:
        state, before = self.run.state, self.run.state.strips
        assert before
        state.strips, state.drums = strips, at_rest(strips, state.drums.stops)
        if self.source.origin != "boss":
            record(state.feats, "edits")
        self._events.append(ev.Edited(self.source, places, before, strips, state.drums))

    def set_window(self, drums: StoppedReels) -> None:
        self.run.state.drums = drums
        self._events.append(ev.WindowChanged(self.source, drums))

    def respin(self) -> None:
        run, state = self.run, self.run.state
        held = tuple(sorted(run.jammed))
        state.drums = run.reels().respin(state.drums, held, state.seed, "respin", state.draws)
        self._events.append(ev.Respun(held, state.drums, state.charges))

    def start_modifier(self, name: str, first: int, last: int | None, spins: int | None) -> None:
        run, before = self.run, self.run.build
        run.state.modifiers.append(running := Running(name, first, last, spins))
        run.follow_build(before)
        self._events.append(ev.ModifierBegan(self.source, running))

    def give_tool(self, tool: str) -> None:
        self.run.state.pocket.append(tool)
        self._events.append(ev.ToolFound(self.source, tool))

    def take_tool(self, slot: int) -> None:
        self._events.append(ev.ToolLost(slot, self.run.state.pocket.pop(slot)))

    def take_charm(self, charm: str) -> None:
        slot = self.run.loadout.charms.index(charm)
        del self.run.state.shelf[slot]
        self._events.append(ev.Shattered(slot, charm))

    def lay(self, laid: Hex) -> None:
        self.run.state.hexes += (laid,)
        self._events.append(ev.Hexed(laid))

    def ward(self) -> None:
        state = self.run.state
        if state.hexes:
            state.hexes = ()
            self._events.append(ev.HexesLifted())
        if state.intent and not state.intent.is_answered:
            state.intent = state.intent._replace(is_answered=True)
            self._events.append(ev.MoveAnswered(state.intent, "ward", state.money))

    def _report(self, what: ev.FiredChange, amount: int, now: int) -> None:
        if amount:
            self._events.append(ev.Fired(self.source, what, amount, now))
