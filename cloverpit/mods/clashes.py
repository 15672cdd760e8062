"""Where one mod overrides what another has set."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from cloverpit.errors import InputError
from cloverpit.mods.mod import Mod
from cloverpit.mods.overlay import Place
from cloverpit.mods.rule_file import place_text
from cloverpit.text.translations import read_translations

Values = Mapping[Place, object]


class Clash(NamedTuple):
    winner: Mod
    loser: Mod
    things: list[str]  # such as "descent.yaml: charms.crown.rarity"


def find_clashes(mods: Sequence[Mod], values: Mapping[Path, Values]) -> Iterator[Clash]:
    """`values` is what each file of rules sets."""
    for lower, upper in combinations(mods, 2):
        below, above = lower.files, upper.files
        things = [
            f"{game}.yaml: {place_text(place)}"
            for game in sorted(below.rules.keys() & above.rules.keys())
            for place in _overridden(values[below.rules[game]], values[above.rules[game]])
        ]
        things += [f"pictures/{name}" for name in below.pictures if name in above.pictures]
        things += [f"sounds/{name}" for name in below.sounds if name in above.sounds]
        things += [
            f"locale/{code}.po"
            for code, path in below.translations.items()
            if code in above.translations and _disagree(path, above.translations[code])
        ]
        things += ["policy.json"] * bool(below.policy and above.policy)
        if things:
            yield Clash(upper, lower, things)


def _disagree(one: Path, other: Path) -> bool:
    try:
        ours, theirs = read_translations(one), read_translations(other)
    except InputError:
        return False  # it has a warning of its own
    return any(ours[key].forms != theirs[key].forms for key in ours.keys() & theirs.keys())


def _overridden(below: Values, above: Values) -> list[Place]:
    """A list is replaced whole, and a removal takes all that is under it."""
    ours, theirs = _with_whole_lists(below), _with_whole_lists(above)
    within = {place[:size] for place in ours for size in range(1, len(place))}
    return [
        place
        for place, value in theirs.items()
        if ours.get(place, value) != value or (value == {(): None} and place in within)
    ]


def _with_whole_lists(values: Values) -> dict[Place, dict[Place, object]]:
    grouped: dict[Place, dict[Place, object]] = {}
    for place, value in values.items():
        size = next((at for at, key in enumerate(place) if isinstance(key, int)), len(place))
        grouped.setdefault(place[:size], {})[place[size:]] = value
    return grouped
