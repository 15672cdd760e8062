"""Finding a real run that reaches a given moment, so that nothing shown is ever faked."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cloverpit.core.catalogue import GAMES
from cloverpit.core.machine import SomeAction, SomeRules
from cloverpit.errors import RunError

_MAX_SEEDS = 200


class ScriptedRun(NamedTuple):
    seed: str
    actions: list[SomeAction]  # the last one brings the moment


def find_run(
    game_id: str,
    rules: SomeRules,
    moment: Callable[[Any, Sequence[Any]], object],
    bot: str,
    max_spins: int,
) -> ScriptedRun:
    """The first of the seeds "take 0", "take 1", ... that `bot` plays to `moment`.

    `moment` is called after each action, with the state and the action's events.
    """
    ruleset = GAMES[game_id].ruleset
    for number in range(_MAX_SEEDS):
        seed, actions = scripted = ScriptedRun(f"take {number}", [])
        machine = ruleset.machine(rules, ruleset.new_run(rules, seed, {}))
        state, player = machine.state, GAMES[game_id].make_bot(bot, seed)
        while not state.is_over and state.spins_played <= max_spins:
            actions.append(player.choose(machine))
            if moment(state, machine.apply(actions[-1])):
                return scripted
    raise RunError(f"None of {_MAX_SEEDS} runs under these rules came to the moment wanted.")
