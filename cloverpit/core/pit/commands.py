"""The developer panel's five commands."""

from collections.abc import Callable
from dataclasses import dataclass

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.messages import Message, msg, msg_in
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Forced, PitState


@dataclass(frozen=True)
class Command:
    name: Message
    execute: Callable[[PitRules, PitState, Fixed], None]  # the last argument is the net luck


def _boost_payout(rules: PitRules, state: PitState, _: Fixed) -> None:
    state.dials = rules.adaptation.stepped(state.dials, rules.commands.boost_payout)


def _slow_difficulty(rules: PitRules, state: PitState, _: Fixed) -> None:
    state.dials = rules.adaptation.stepped(state.dials, rules.commands.slow_difficulty)


def _force_win(_rules: PitRules, state: PitState, _: Fixed) -> None:
    state.forced = Forced.WIN


def _force_loss(_rules: PitRules, state: PitState, _: Fixed) -> None:
    state.forced = Forced.LOSS


def _roll(rules: PitRules, state: PitState, net_luck: Fixed) -> None:
    (word,) = rng.words(state.seed, "roll", state.commands_used, 1)
    won = rng.below(ONE, word) < rules.commands.base_win_chance + net_luck
    state.forced = Forced.WIN if won else Forced.LOSS


COMMANDS = {
    "boost_payout": Command(msg("Boost Payout"), _boost_payout),
    "slow_difficulty": Command(msg("Slow Difficulty"), _slow_difficulty),
    "force_win": Command(msg("Force Win"), _force_win),
    "force_loss": Command(msg("Force Loss"), _force_loss),
    "roll": Command(msg_in("developer command", "Roll"), _roll),
}
