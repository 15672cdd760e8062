"""A bot: a hand for the stops, a player for the minigames, and a way to make every other choice."""

from typing import Protocol

from cloverpit.core.fruit.actions import Action
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import FruitState, Phase
from cloverpit.core.stages.machine import StageMachine
from cloverpit.games.fruit.bots.minigames import MinigamePlayer, Skill
from cloverpit.games.fruit.bots.planner import Planner
from cloverpit.games.fruit.bots.stops import Hand


class Chooser(Protocol):
    def choose(self, rules: FruitRules, state: FruitState, spins_left: int) -> Action: ...


class FruitBot:
    def __init__(self, chooser: Chooser, hand: Hand, skill: Skill, seed: str) -> None:
        self._chooser, self._hand, self._seed = chooser, hand, seed
        self.player = MinigamePlayer(skill, seed)

    def choose(self, machine: FruitMachine) -> Action:
        return self._choose(machine, machine.rules.closing_spin)

    def choose_in_stage(self, run: StageMachine) -> Action:
        if isinstance(self._chooser, Planner) and run.cabinet.state.phase is Phase.BETTING:
            self._chooser.aim_for(run.cabinet.rules, run.wanted)
        return self._choose(run.cabinet, run.stage.limit["spins"])

    def _choose(self, machine: FruitMachine, last_spin: int) -> Action:
        rules, state = machine.rules, machine.state
        if state.minigame:
            return self.player.choose(rules.minigames, state.minigame)
        if state.phase is Phase.STOPPING:
            return self._hand.press(rules, state, self._seed)
        spins_left = min(last_spin, rules.closing_spin) - state.spins_played
        return self._chooser.choose(rules, state, spins_left)
