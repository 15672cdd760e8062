"""A cabinet's stages as a game of their own, which gives them saves, replays and `simulate`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol, runtime_checkable

from pydantic import JsonValue

from cloverpit.core.machine import Bot, Outline, Ruleset, Setup, SomeAction, SomeRules
from cloverpit.core.stages.hooks import StageHooks
from cloverpit.core.stages.machine import StageMachine, StageState
from cloverpit.core.stages.twist import twisted
from cloverpit.core.stored import expect

_STARS_OF = "stars of "  # and then a stage's id, among the figures kept over all runs


def stage_ruleset(load_cabinet: Callable[[], Ruleset[Any, Any, Any]]) -> Ruleset[Any, Any, Any]:
    """A run's setup names its stage, as `{"stage": ID}`."""
    cabinet = load_cabinet()
    if (hooks := cabinet.stages) is None:
        raise TypeError("a game with stages needs `StageHooks` in its ruleset")
    state: Any = StageState
    return Ruleset(
        rules=cabinet.rules,
        state=state[cabinet.state],
        action=cabinet.action,
        new_run=partial(_new_run, cabinet, hooks),
        machine=partial(StageMachine, cabinet, hooks),
        check_state=partial(_check_state, cabinet, hooks),
        outline=_outline,
        career_figures=_career_figures,
    )


def best_stars(bests: Mapping[str, int]) -> dict[str, int]:
    """By stage, from the `Lifetime.bests` of a cabinet's stages."""
    figures = (name for name in bests if name.startswith(_STARS_OF))
    return {name.removeprefix(_STARS_OF): bests[name] for name in figures}


def _new_run(
    cabinet: Ruleset[Any, Any, Any], hooks: StageHooks, rules: SomeRules, seed: str, setup: Setup
) -> StageState[Any]:
    stage_id = str(setup.get("stage"))
    expect(stage_id in rules.stages, f"there is no stage {stage_id}")
    stage = rules.stages[stage_id]
    own_rules = twisted(rules, stage.twist)
    state = cabinet.new_run(own_rules, stage.seed or seed, {})
    if stage.start:
        hooks.set_start(own_rules, state, stage.start)
    return StageState(stage_id, state)


def _check_state(
    cabinet: Ruleset[Any, Any, Any], hooks: StageHooks, rules: SomeRules, state: StageState[Any]
) -> None:
    expect(state.stage in rules.stages, "its stage is not in its rules")
    run = StageMachine(cabinet, hooks, rules, state)
    cabinet.check_state(run.cabinet.rules, state.cabinet)
    stars, goals = state.stars, run.stage.goals
    are_its_own = len(stars) == len({*stars} & {*range(len(goals))}) and stars[:1] in ([], [0])
    expect(are_its_own, "its stars cannot have come from its stage")
    expect(state.is_over or not state.cabinet.is_over, "it goes on after the cabinet's game")
    expect({*run.stage.limit}.union(*goals) <= {*run.figures}, "its stage counts what no run has")


def _outline(run: StageMachine) -> Outline:
    state = run.state
    return Outline(
        won=state.is_over and bool(state.stars),
        rounds_cleared=len(state.stars),
        details={"stage": state.stage, "stars": len(state.stars)},
    )


def _career_figures(details: Mapping[str, JsonValue]) -> dict[str, int]:
    stars = details.get("stars")
    return {f"{_STARS_OF}{details.get('stage')}": stars} if isinstance(stars, int) else {}


@runtime_checkable
class GoalSeeker(Protocol):
    """A bot that reads the goal and the limit, as a player would."""

    def choose_in_stage(self, run: StageMachine) -> SomeAction: ...


class StageBot:
    """Any of the cabinet's bots, at a stage."""

    def __init__(self, make_bot: Callable[[str, str], Bot], name: str, seed: str) -> None:
        self._bot = make_bot(name, seed)
        self._seeker = self._bot if isinstance(self._bot, GoalSeeker) else None

    def choose(self, machine: StageMachine) -> SomeAction:
        if self._seeker:
            return self._seeker.choose_in_stage(machine)
        return self._bot.choose(machine.cabinet)
