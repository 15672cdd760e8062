"""A stage in the player's words."""

from collections.abc import Mapping
from typing import Any

from cloverpit.core.messages import Joined, Message, joined, msg, named
from cloverpit.core.stages.hooks import StageHooks
from cloverpit.core.stages.rules import AtMost, Goal, Stage


def stage_title(stages: Mapping[str, Stage[Any]], stage_id: str) -> Message:
    name = named("stages", stage_id, stages[stage_id].name)
    return msg("{number:d}. {name}", number=list(stages).index(stage_id) + 1, name=name)


def stage_text(stages: Mapping[str, Stage[Any]], stage_id: str) -> Message:
    return named("stages", stage_id, stages[stage_id].text)


def label(hooks: StageHooks, figure: str) -> Message | str:
    return hooks.labels.get(figure) or figure.replace("_", " ").capitalize()


def goal_text(hooks: StageHooks, goal: Goal) -> Joined:
    needs = (
        msg("{figure}: {most:money} at most", figure=label(hooks, figure), most=need.at_most)
        if isinstance(need, AtMost)
        else msg("{figure}: {least:money}", figure=label(hooks, figure), least=need)
        for figure, need in goal.items()
    )
    return joined(needs, " · ")


def limit_text(hooks: StageHooks, stage: Stage[Any]) -> Message:
    return msg("Limit · {limits}", limits=goal_text(hooks, {**stage.limit}))


def progress_text(need: int | AtMost, reached: int, met: bool) -> Message:
    """A need that was `met` is shown so, though its figure may have moved on since."""
    if isinstance(need, AtMost):
        reached = min(reached, need.at_most) if met else reached
        return msg("{reached:money} (max {most:money})", reached=reached, most=need.at_most)
    return msg("{reached:money} / {need:money}", reached=need if met else reached, need=need)
