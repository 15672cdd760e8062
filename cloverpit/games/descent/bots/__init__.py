"""Descent's bots. They see only what a person would see."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from cloverpit.core.descent.actions import Action, FinishBonusRound, Leave
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Phase


class Player(Protocol):
    def choose(self, seen: DescentMachine) -> Action: ...


class Bot:
    """The player gets a copy of the run with no seed, and no hidden face of a loose reel."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def choose(self, machine: DescentMachine) -> Action:
        state = machine.state
        if state.phase is Phase.ESCAPED:
            return Leave()
        if state.phase is Phase.AWAY:
            # A bot accepts no bonus round, but may be handed a run that is in one.
            return FinishBonusRound(0)
        blind = replace(state, seed="", drums=state.drums.visible())
        return self._player.choose(DescentMachine(machine.rules, blind, machine.build))


def make_bot(name: str, seed: str) -> Bot:
    """`seed` is for the bot's own random choices and trials. It does not affect the reels."""
    # Imported here, as the two that calculate load NumPy.
    from cloverpit.games.descent.bots.greedy import Greedy
    from cloverpit.games.descent.bots.planner import Planner
    from cloverpit.games.descent.bots.random_player import RandomPlayer

    players: dict[str, Callable[[str], Player]] = {
        "random": RandomPlayer,
        "greedy": Greedy,
        "planner": Planner,
    }
    return Bot(players[name](seed))
