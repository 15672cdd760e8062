"""One YAML file of rules, or every reason why it cannot be played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cloverpit.core.schema import Rule, RuleError
from cloverpit.errors import InputError
from cloverpit.mods.overlay import MAX_ERRORS, LineError, Origin, Overlay, Place, mismatch
from cloverpit.mods.shapes import shape_of
from cloverpit.mods.yaml_tree import read_yaml


class RuleFile(NamedTuple):
    rules: Rule
    values: dict[Place, object]  # what the file itself sets
    origins: dict[Place, Origin]


def read_rule_file(
    path: Path,
    model: type[Rule],
    over: Rule | None = None,
    check: Callable[[Any], Iterable[RuleError]] | None = None,
) -> RuleFile:
    """With no rules to go `over`, the file must be complete.

    `check` finds the errors that take more than the model to see.
    """
    below = over.model_dump(mode="json") if over else {}
    overlay = Overlay()
    node = read_yaml(path)
    merged = overlay.merge(node, below, shape_of(model), (), node.line) if node else below
    errors = overlay.errors
    if not errors:
        try:
            rules = _validated(model, merged, overlay if over else None)
        except ValidationError as error:
            errors = list(_explain(error, overlay, merged, below))
        else:
            errors = [
                _between_fields(broken.path, str(broken), overlay, _at(merged, broken.path))
                for broken in (check(rules) if check else ())
            ]
            if not errors:
                return RuleFile(rules, overlay.values, overlay.origins)
    errors = sorted(dict.fromkeys(errors), key=lambda found: found.line)
    lines = [
        f"{path}:{found.line}: {place_text(found.place)}{': ' * bool(found.place)}{found.message}"
        for found in errors[:MAX_ERRORS]
    ]
    if len(errors) > MAX_ERRORS:
        lines.append("and more")
    raise InputError("\n".join(lines))


def read_together(
    paths: Sequence[Path], over: Rule, check: Callable[[Any], Iterable[RuleError]] | None
) -> tuple[Rule, list[dict[Place, object]]]:
    """The rules, and what each file sets. Each goes over those before it.

    Validating is most of the work, so it is done once. Only if that fails is it done for each
    file in turn, which finds the one to blame.
    """
    merged, overlays = over.model_dump(mode="json"), [Overlay() for _ in paths]
    with suppress(InputError, ValidationError):
        for path, overlay in zip(paths, overlays, strict=True):
            if node := read_yaml(path):
                merged = overlay.merge(node, merged, shape_of(type(over)), (), node.line)
            if overlay.errors:
                break
        else:
            rules = type(over).model_validate(merged)
            if not (check and any(check(rules))):
                return rules, [overlay.values for overlay in overlays]
    layers = []
    for path in paths:
        over, values, _ = read_rule_file(path, type(over), over, check)
        layers.append(values)
    return over, layers


def _validated(model: type[Rule], merged: dict[str, Any], mod: Overlay | None) -> Rule:
    """Takes out of `merged` each dispensable built-in entry that the mod has made impossible."""
    while True:
        try:
            return model.model_validate(merged)
        except ValidationError as error:
            detail = error.errors(include_url=False)[0]
            cause = detail.get("ctx", {}).get("error")
            if not mod or detail["loc"] or not isinstance(cause, RuleError):
                raise
            if not (entry := model.dispensable(cause.path)) or entry in mod.origins:
                raise
            del _at(merged, entry[:-1])[entry[-1]]


def place_text(place: Place) -> str:
    """Such as `store.items.win_charm.effects[0]`."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place).lstrip(".")


def _explain(
    error: ValidationError, overlay: Overlay, merged: dict[str, Any], below: dict[str, Any]
) -> Iterator[LineError]:
    found = [(_place_of(detail, merged), detail) for detail in error.errors(include_url=False)]
    parents = {place[:size] for place, _ in found for size in range(len(place))}
    for place, detail in found[: 20 * MAX_ERRORS]:
        if detail["type"] == "too_short" and place in parents:
            continue  # pydantic also counts a list as too short when a member of it is wrong
        cause = detail.get("ctx", {}).get("error")
        origin = overlay.origins.get(place)
        if isinstance(cause, RuleError):
            place += cause.path
            yield _between_fields(place, str(cause), overlay, _at(merged, place))
        elif detail["type"] == "value_error":
            yield LineError(origin.line if origin else 1, place, str(cause))
        elif origin is None:
            yield LineError(1, place, detail["msg"].lower())
        elif detail["type"] == "missing":
            yield LineError(origin.line, place, _missing(place, overlay, merged, below))
        elif origin.shape.kind == "table":
            count = len(_at(merged, place))
            message = f"expected {origin.shape.expected}, but this leaves {count}"
            yield LineError(origin.line, place, message)
        else:
            yield LineError(origin.line, place, mismatch(origin))


def _place_of(detail: ErrorDetails, merged: dict[str, Any]) -> Place:
    """pydantic's location, less the steps that are not in the data, such as an effect's kind."""
    place: Place = ()
    for key in detail["loc"]:
        if _at(merged, (*place, key)) is not None:
            place += (key,)
    return place


def _at(data: Any, place: Place) -> Any:  # noqa: ANN401
    try:
        for key in place:
            data = data[key]
    except (LookupError, TypeError):
        return None
    return data


def _missing(place: Place, overlay: Overlay, merged: dict[str, Any], below: dict[str, Any]) -> str:
    given = _at(merged, place)
    needed = [
        key for key in overlay.origins[place].shape.schema.get("required", ()) if key not in given
    ]
    message = f"expected {' and '.join(needed)} too"
    if place and isinstance(place[-1], str) and (siblings := _at(below, place[:-1])):
        message += ", as this entry is new"
        if close := get_close_matches(place[-1], siblings, n=1):
            message += f"; or did you mean {close[0]}?"
    return message


def _between_fields(place: Place, message: str, overlay: Overlay, value: object) -> LineError:
    """The wrong value may be a built-in one, which a change elsewhere has made wrong."""
    if origin := overlay.origins.get(place):
        return LineError(origin.line, place, message)
    for changed, new in overlay.values.items():
        if new is None and changed[-1] == value:
            needs = f"cannot be removed while {place_text(place)} names it; change that too"
            return LineError(overlay.origins[changed].line, changed, needs)

    def nearness(other: Place) -> int:
        return max(size for size in range(len(place) + 1) if other[:size] == place[:size])

    line = overlay.origins[max(overlay.values, key=nearness)].line if overlay.values else 1
    return LineError(line, place, f"its built-in value {value} no longer fits: {message}")
