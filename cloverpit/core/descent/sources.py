"""Where the effects in force come from: the machine, the shelf, the stakes and the house rule."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar, assert_never

from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.counts import Filter
from cloverpit.core.descent.effects.base import Effect
from cloverpit.core.descent.effects.pay import Multiply
from cloverpit.core.descent.effects.standing import Jam, Shut
from cloverpit.core.descent.rules import DescentRules

EffectT = TypeVar("EffectT", covariant=True)
Origin: TypeAlias = Literal[
    "line",
    "charm",
    "mark",
    "item",
    "house",
    "stake",
    "machine",
    "tool",
    "modifier",
    "boss",
    "event",
]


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
    modifiers: tuple[str, ...] = ()
    hexes: tuple[Hex, ...] = ()


def lasting_costs(rules: DescentRules, charm: str) -> list[Effect]:
    return [effect for effect in rules.charms[charm].effects if effect.is_lasting_cost]


def in_force(
    rules: DescentRules, loadout: Loadout, muted: Collection[int]
) -> Iterator[Bound[Effect]]:
    """The machine, the shelf from the left, and then what the house has added."""
    charms = loadout.charms
    yield from _of_machine(rules, loadout)
    shelf = [() if at in muted else rules.charms[one].effects for at, one in enumerate(charms)]
    for slot, effects in enumerate(shelf):
        source = Source("charm", charms[slot], slot)
        for effect in effects:
            yield Bound(source, effect, slot)
        for holder in echoed(shelf, slot, rules.run.retrigger_cap):
            yield from (
                Bound(source, copied, holder) for copied in shelf[holder] if copied.is_echoed
            )
    for charm in loadout.lasting:
        if charm not in charms or charms.index(charm) in muted:
            for cost in lasting_costs(rules, charm):
                yield Bound(Source("charm", charm), cost, None)
    yield from _of_house(rules, loadout)


def muted_slots(rules: DescentRules, loadout: Loadout) -> set[int]:
    """A charm that mutes another does so only if it is not yet muted itself."""
    others = (*_of_machine(rules, loadout), *_of_house(rules, loadout))
    hostages = {laid.name for laid in loadout.hexes if laid.kind == "hostage"}
    muted = {bound.effect.muted_slot for bound in others}
    muted |= {slot for slot, charm in enumerate(loadout.charms) if charm in hostages}
    for slot, charm in enumerate(loadout.charms):
        if slot not in muted:
            muted |= {effect.muted_slot for effect in rules.charms[charm].effects}
    return {slot for slot in muted if slot is not None}


def _of_machine(rules: DescentRules, loadout: Loadout) -> Iterator[Bound[Effect]]:
    for effect in rules.starts[loadout.machine].effects:
        yield Bound(Source("machine", loadout.machine), effect, None)


def _of_house(rules: DescentRules, loadout: Loadout) -> Iterator[Bound[Effect]]:
    for number, stake in enumerate(rules.stakes[: loadout.stake], 1):
        for effect in stake.effects:
            yield Bound(Source("stake", str(number)), effect, None)
    if loadout.house_rule:
        for effect in rules.house_rules[loadout.house_rule].effects:
            yield Bound(Source("house", loadout.house_rule), effect, None)
    for modifier in loadout.modifiers:
        for effect in rules.modifiers[modifier].effects:
            yield Bound(Source("modifier", modifier), effect, None)
    for laid in loadout.hexes:
        yield from (Bound(Source("boss", laid.boss), one, None) for one in _hex_effects(laid))


@cache
def _hex_effects(laid: Hex) -> tuple[Effect, ...]:
    match laid.kind:
        case "weld":
            return (Jam(kind="jam", reels=(int(laid.name) + 1,)),)
        case "ban":
            return (Shut(kind="shut", lines=(laid.name,)),)
        case "tax":
            each = Filter(symbol=laid.name)
            return (Multiply.model_construct(kind="multiply", factor=laid.factor, each=each),)
        case "hostage":
            return ()  # see `muted_slots`
        case _:
            assert_never(laid.kind)


def echoed(shelf: Sequence[Sequence[Effect]], slot: int, cap: int) -> list[int]:
    """The slots that a charm copies, echoes of echoes included. The cap ends any loop."""
    reached = [slot]
    for at in reached:  # it grows as it is read
        for effect in shelf[at]:
            if effect.echo_offset and len(reached) <= cap:
                neighbour = at + effect.echo_offset
                if 0 <= neighbour < len(shelf):
                    reached.append(neighbour)
    return reached[1:]
