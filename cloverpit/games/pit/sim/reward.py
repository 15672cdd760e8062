"""The director's reward. Training, `simulate` and the balance studies all count it here."""

from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Ending, PitState


def spin_reward(rules: PitRules, state: PitState) -> Fixed:
    """For the spin just played.

    The bankroll is compared with the listed goal. The real goal rises with the money carried into
    a round, so nobody could ever be far above that one.
    """
    terms, economy = rules.director.reward, rules.economy
    bankroll = state.bankroll * ONE // economy.listed_goal(state.round)
    reward = 0
    if terms.band_low <= bankroll <= terms.band_high:
        reward += terms.band_reward
    elif bankroll > terms.far_above:
        reward -= terms.far_above_penalty
    huge = terms.huge_pay_spins * economy.round_cost(state.round)
    if state.last_pay >= huge and any(pay >= huge for pay in state.history.recent_pays[:-1]):
        reward -= terms.huge_pay_penalty
    return reward


def ending_reward(rules: PitRules, state: PitState) -> Fixed:
    """Once, when the run is over."""
    return -rules.director.reward.bankruptcy_penalty if state.ending is Ending.OUT_OF_MONEY else 0
