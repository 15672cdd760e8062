"""A run's state read through its rules: the figures that a player can see."""

from cloverpit.core.effects import Modifiers
from cloverpit.core.fixed import Fixed, scale
from cloverpit.core.pit.director import Observation
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import PitState
from cloverpit.core.pit.terms import Terms
from cloverpit.core.store import Item


class PitRun:
    def __init__(self, rules: PitRules, state: PitState) -> None:
        self.rules = rules
        self.state = state
        self._modifiers = Modifiers()
        self._folded_from: object = None

    @property
    def debt(self) -> int:
        return self.rules.economy.debt(self.state.round)

    @property
    def spin_cost(self) -> int:
        """What a paid spin costs now."""
        return self.cost_in_round(self.state.round)

    def cost_in_round(self, round_number: int) -> int:
        return scale(self.rules.economy.round_cost(round_number), self.state.dials.debt_tuning)

    @property
    def spins_to_restock(self) -> int:
        every = self.rules.store.restock_spins
        return every - self.state.spins_played % every

    def item_in(self, slot: int) -> Item:
        return self.rules.store.items[self.state.offers[slot].item]

    def price(self, slot: int) -> int:
        return self.item_in(slot).price * self.debt

    @property
    def reroll_price(self) -> int | None:
        """None under rules with no reroll."""
        listed = self.rules.store.reroll_price
        return listed and listed * self.debt * (self.state.rerolls + 1)

    @property
    def bonus(self) -> int:
        """What the paid spins left would earn if the round were won now, or did when it was."""
        return self.rules.economy.bonus(self.state.round, self.state.spins_left)

    @property
    def next_goal(self) -> int:
        """After a won round. Bonuses are added on top, so they never change what is left to go."""
        state = self.state
        goal = self.rules.economy.goal_for(state.round + 1, state.money - state.bonuses)
        return goal + state.bonuses

    def leaves_too_little(self, slot: int) -> bool:
        """Whether buying this offer would leave less than a paid spin costs."""
        price = self.price(slot)
        return price > 0 and self.state.money - price < self.spin_cost

    @property
    def modifiers(self) -> Modifiers:
        inventory = self.state.inventory
        # Cached, as every spin needs them and few spins change the inventory.
        if self._folded_from != (inventory.owned, inventory.running.keys()):
            self._folded_from = inventory.owned.copy(), set(inventory.running)
            self._modifiers = self.rules.modifiers(inventory.active())
        return self._modifiers

    def modifiers_with(self, item_id: str) -> Modifiers:
        """The modifiers after buying `item_id`. A running item would only last longer."""
        inventory = self.state.inventory
        if item_id in inventory.running:
            return self.modifiers
        return self.rules.modifiers(tuple(sorted((*inventory.active(), item_id))))

    @property
    def dial_luck(self) -> Fixed:
        dials = self.state.dials
        return dials.luck + self.rules.adaptation.even_difficulty - dials.difficulty

    @property
    def net_luck(self) -> Fixed:
        modifiers = self.modifiers
        return self.dial_luck + modifiers.luck - modifiers.difficulty

    def terms(self, modifiers: Modifiers) -> Terms:
        return Terms(
            self.rules.reels_with(modifiers, self.dial_luck),
            self.rules.pay_table(modifiers.upgrades),
            modifiers.multiplier,
            self.state.dials.payout_tuning,
        )

    def observe(self) -> Observation:
        state = self.state
        return Observation(
            bankroll=state.bankroll,
            win_streak=state.history.win_streak,
            loss_streak=state.history.loss_streak,
            seconds=state.spins_played * self.rules.director.seconds_per_spin,
            free_spins=state.free_spins,
            mean_recent_pay=state.history.mean_pay(),
            difficulty=state.dials.difficulty,
            luck=state.dials.luck,
        )
