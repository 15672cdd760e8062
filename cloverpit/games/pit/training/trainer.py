"""PPO from Stable-Baselines3, and its network written out in whole numbers."""

from collections.abc import Callable
from functools import partial

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

from cloverpit.core import rng
from cloverpit.core.pit.agent import UNIT, WEIGHT_LIMIT, Layer, PolicyData
from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit.training.environment import DirectorEnv

_RUNS_AT_ONCE = 64
_STEPS_PER_UPDATE = 64  # of each run
_DISCOUNT = 0.97  # looks about two rounds ahead
_LEARNING_RATE = 2e-3  # falls to nothing by the end


def train(rules: PitRules, seed: str, steps: int, keep_going: Callable[[int], bool]) -> PPO:
    """`keep_going` is told how many steps are done, and can end the training early."""
    torch.set_num_threads(1)  # more are slower on so small a network, and less repeatable
    runs = DummyVecEnv([partial(DirectorEnv, rules)] * _RUNS_AT_ONCE)
    (word,) = rng.words(seed, "training", 0, 1)
    model = PPO(
        "MlpPolicy",
        VecNormalize(runs, norm_obs=False, gamma=_DISCOUNT),
        learning_rate=lambda share_left: _LEARNING_RATE * max(0.0, share_left),
        n_steps=_STEPS_PER_UPDATE,
        batch_size=512,
        n_epochs=5,
        gamma=_DISCOUNT,
        gae_lambda=0.9,
        ent_coef=0.002,
        policy_kwargs={
            "net_arch": {"pi": [32, 32], "vf": [64, 64]},
            "activation_fn": torch.nn.ReLU,
        },
        seed=word,
        device="cpu",
    )
    model.set_logger(Logger(folder=None, output_formats=[]))  # the default makes a folder
    return model.learn(steps, callback=_ProgressCallback(keep_going))


def export(model: PPO) -> PolicyData:
    modules = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    return PolicyData(
        layers=tuple(
            Layer(weights=tuple(map(_as_integers, module.weight)), biases=_as_integers(module.bias))
            for module in modules
            if isinstance(module, torch.nn.Linear)
        )
    )


def _as_integers(values: torch.Tensor) -> tuple[int, ...]:
    return tuple((values * UNIT).round().clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT).long().tolist())


class _ProgressCallback(BaseCallback):
    def __init__(self, keep_going: Callable[[int], bool]) -> None:
        super().__init__()
        self._keep_going = keep_going

    def _on_step(self) -> bool:
        return self._keep_going(self.num_timesteps)
