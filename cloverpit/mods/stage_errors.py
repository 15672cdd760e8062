"""Why a stage cannot be played, where it takes the whole cabinet to see that."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.machine import SomeRules
from cloverpit.core.schema import RuleError
from cloverpit.core.stages.machine import StageMachine
from cloverpit.core.stages.rules import Goal, is_lost, is_met
from cloverpit.core.stages.twist import twisted
from cloverpit.mods.overlay import Place
from cloverpit.mods.rule_file import place_text
from cloverpit.text.plain import did_you_mean


def errors_in_changed_stages(
    game: GameInfo, built_in: SomeRules, rules: SomeRules
) -> Iterator[RuleError]:
    for stage_id, stage in rules.stages.items():
        if stage != built_in.stages.get(stage_id):
            yield from stage_errors(game, rules, stage_id)


def without_unplayable_stages(game: GameInfo, rules: SomeRules) -> SomeRules:
    """A mod of the endless game need not know the built-in stages, so those that it breaks go."""
    kept = {key: stage for key, stage in rules.stages.items() if not stage_errors(game, rules, key)}
    return rules.model_copy(update={"stages": kept})


def stage_errors(game: GameInfo, rules: SomeRules, stage_id: str) -> list[RuleError]:
    errors = _errors(game, rules, stage_id)
    return [RuleError(("stages", stage_id, *place), message) for place, message in errors]


def _errors(game: GameInfo, rules: SomeRules, stage_id: str) -> Iterator[tuple[Place, str]]:
    stage, ruleset = rules.stages[stage_id], game.stages.ruleset
    try:
        own_rules = twisted(rules, stage.twist)
    except ValidationError as error:
        yield from _in_twist(error, stage.twist)
        return
    try:
        state = ruleset.new_run(rules, "any", {"stage": stage_id})
        game.ruleset.check_state(own_rules, state.cabinet)
    except RuleError as error:
        yield ("start", *error.path), str(error)
    except ValueError as error:
        yield ("start",) if stage.start else (), f"no game can start so: {error}"
    else:
        yield from _in_goals(ruleset.machine(rules, state))


def _in_twist(error: ValidationError, twist: dict[str, Any]) -> Iterator[tuple[Place, str]]:
    for detail in error.errors(include_url=False):
        cause = detail.get("ctx", {}).get("error")
        wrong = (*detail["loc"], *(cause.path if isinstance(cause, RuleError) else ()))
        written = _as_far_as_written(wrong, twist)
        message = str(cause) if cause else detail["msg"].lower()
        if written != wrong:
            message = f"under this twist, {place_text(wrong)} is wrong: {message}"
        yield ("twist", *written), message


def _as_far_as_written(place: Place, data: Any) -> Place:  # noqa: ANN401
    for depth, key in enumerate(place):
        try:
            data = data[key]
        except (LookupError, TypeError):
            return place[:depth]
    return place


def _in_goals(run: StageMachine) -> Iterator[tuple[Place, str]]:
    stage, figures = run.stage, run.figures
    goals: dict[Place, Goal] = {("goal",): stage.goal}
    goals |= {("stars", at): goal for at, goal in enumerate(stage.stars)}
    named: dict[Place, Iterable[str]] = {**goals, ("limit",): stage.limit}
    unknown = [
        ((*place, figure), f"this cabinet has no {figure}; {did_you_mean(figure, sorted(figures))}")
        for place, names in named.items()
        for figure in names
        if figure not in figures
    ]
    yield from unknown
    if unknown:
        return
    if is_met(stage.goal, figures):
        yield ("goal",), "it is met before the first spin"
    for figure, most in stage.limit.items():
        if figures[figure] >= most:
            yield ("limit", figure), f"it is reached before the first spin, at {figures[figure]}"
    for place, goal in goals.items():
        if is_lost(goal, figures):
            yield place, "it is lost before the first spin"
        spins = goal.get("spins")
        if isinstance(spins, int) and spins > stage.limit["spins"]:
            yield (*place, "spins"), f"expected at most the limit, {stage.limit['spins']}"
