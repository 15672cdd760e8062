"""Where the effects in force come from: the machine, the shelf, the stakes and the house rule."""

from collections.abc import Iterator, Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from cloverpit.core.descent.effects.base import Effect
from cloverpit.core.descent.rules import DescentRules

EffectT = TypeVar("EffectT", covariant=True)
Origin: TypeAlias = Literal["line", "charm", "mark", "item", "house", "stake", "machine"]


class Source(NamedTuple):
    """Where an effect or a step comes from. A stake's id is its number."""

    origin: Origin
    id: str
    slot: int | None = None


class Bound(NamedTuple, Generic[EffectT]):
    """An effect in force."""

    source: Source
    effect: EffectT
    holder: int | None  # the slot whose level it reads, which for an echo is not the source's


class Loadout(NamedTuple):
    stake: int
    machine: str
    house_rule: str | None
    charms: tuple[str, ...]
    items: tuple[str, ...]  # one id for each copy in force
    lasting: tuple[str, ...] = ()  # charms whose costs stay for the floor, even off the shelf


def lasting_costs(rules: DescentRules, charm: str) -> list[Effect]:
    return [effect for effect in rules.charms[charm].effects if effect.is_lasting_cost]


def in_force(rules: DescentRules, loadout: Loadout) -> Iterator[Bound[Effect]]:
    """The machine, the shelf from the left, the stakes, and last the house rule."""
    for effect in rules.machines[loadout.machine].effects:
        yield Bound(Source("machine", loadout.machine), effect, None)
    shelf = [rules.charms[charm].effects for charm in loadout.charms]
    for slot, effects in enumerate(shelf):
        source = Source("charm", loadout.charms[slot], slot)
        for effect in effects:
            yield Bound(source, effect, slot)
        for holder in _echoed(shelf, slot, rules.run.retrigger_cap):
            yield from (
                Bound(source, copied, holder) for copied in shelf[holder] if copied.is_echoed
            )
    for charm in loadout.lasting:
        if charm not in loadout.charms:
            for cost in lasting_costs(rules, charm):
                yield Bound(Source("charm", charm), cost, None)
    for number, stake in enumerate(rules.stakes[: loadout.stake], 1):
        for effect in stake.effects:
            yield Bound(Source("stake", str(number)), effect, None)
    if loadout.house_rule:
        for effect in rules.house_rules[loadout.house_rule].effects:
            yield Bound(Source("house", loadout.house_rule), effect, None)


def _echoed(shelf: Sequence[Sequence[Effect]], slot: int, cap: int) -> list[int]:
    """The slots that a charm copies, echoes of echoes included. The cap ends any loop."""
    reached = [slot]
    for at in reached:  # it grows as it is read
        for effect in shelf[at]:
            if effect.echo_offset and len(reached) <= cap:
                neighbour = at + effect.echo_offset
                if 0 <= neighbour < len(shelf):
                    reached.append(neighbour)
    return reached[1:]
