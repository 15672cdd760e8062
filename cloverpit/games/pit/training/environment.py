"""The director's side of a run, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.pit.actions import Pull
from cloverpit.core.pit.agent import CHOICES, FEATURE_LIMIT, UNIT, decision_from, features
from cloverpit.core.pit.director import Observation
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import new_run
from cloverpit.games.pit.bots import SHOPPERS, make_bot
from cloverpit.games.pit.sim.plan import MAX_SPINS
from cloverpit.games.pit.sim.reward import ending_reward, spin_reward

Features: TypeAlias = NDArray[np.float32]
Choices: TypeAlias = NDArray[np.integer[Any]]


class DirectorEnv(gymnasium.Env[Features, Choices]):
    """An episode is a run, played by one of `bots`. A step is one decision, and the play up to
    the next one: a single spin, unless sure wins come between.
    """

    def __init__(self, rules: PitRules, bots: Sequence[str] = tuple(SHOPPERS)) -> None:
        limit = FEATURE_LIMIT / UNIT
        self.observation_space = gymnasium.spaces.Box(-limit, limit, (len(Observation._fields),))
        self.action_space = gymnasium.spaces.MultiDiscrete(list(CHOICES))
        self._rules = rules
        self._bots = bots

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        super().reset(seed=seed)
        number, turn = self.np_random.bit_generator.random_raw(2).tolist()
        # Every seed of `simulate` contains a slash, so none of them is ever trained on.
        run_seed, bot = f"training {number}", self._bots[turn % len(self._bots)]
        # Adaptation is off because `step` does the steering.
        self.machine = PitMachine(self._rules, new_run(self._rules, run_seed, Adaptation.OFF))
        self._bot = make_bot(bot, f"bot {number}")
        self._play_to_next_decision()
        return self._features(), {"bot": bot}

    def step(self, action: Choices) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        state = self.machine.state
        self.machine.steer(decision_from(np.asarray(action).tolist()))
        reward = self._play_to_next_decision() + ending_reward(self._rules, state)
        too_long = not state.is_over and state.spins_played >= MAX_SPINS
        return self._features(), reward / ONE, state.is_over, too_long, {}

    def _play_to_next_decision(self) -> Fixed:
        machine, state = self.machine, self.machine.state
        reward = 0
        while not state.is_over and state.spins_played < MAX_SPINS:
            action, sure_win = self._bot.choose(machine), machine.modifiers.sure_win
            machine.apply(action)
            if isinstance(action, Pull):
                reward += spin_reward(self._rules, state)
                if not sure_win:
                    break
        return reward

    def _features(self) -> Features:
        return np.array(features(self.machine.observe()), dtype=np.float32) / np.float32(UNIT)
