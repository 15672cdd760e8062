"""A run's state read through its rules: the figures that a player can see."""

from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.descent.build import Build, Counts
from cloverpit.core.descent.counts import MAX_COUNT
from cloverpit.core.descent.events import Settlement
from cloverpit.core.descent.parts import MAX_FLOORS, TRICKS, Rarity, Trick
from cloverpit.core.descent.pay import Pay, Scorer
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import Strips
from cloverpit.core.descent.rules import DescentRules, round_figure
from cloverpit.core.descent.sources import Loadout
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.core.fixed import ONE, scale
from cloverpit.core.messages import Message
from cloverpit.core.store import Item

TENTHS = 10  # savings and shortfall are counted in tenths of the debt


class Allowance(NamedTuple):
    """What the store will still sell on this floor."""

    charms: int
    upgrades: int
    rerolls: int


def is_upgrade(item: Item) -> bool:
    return item.is_kept and item.spins is None


class DescentRun:
    def __init__(
        self, rules: DescentRules, state: DescentState, build: Build | None = None
    ) -> None:
        """Passing the state's `build` saves working it out again."""
        self.rules = rules
        self.state = state
        self._build = build
        self._built_from: object = None

    @property
    def loadout(self) -> Loadout:
        state = self.state
        charms = tuple([held.charm for held in state.shelf])
        items = state.inventory.active()
        return Loadout(state.stake, state.machine, state.house_rule, charms, items, state.lasting)

    @property
    def build(self) -> Build:
        state = self.state
        shelf, owned, running = state.shelf, state.inventory.owned, state.inventory.running
        choices = state.stake, state.machine, state.house_rule, state.lasting
        # Nearly every figure needs the build, so finding that nothing has changed must be quick.
        if self._build is None or self._built_from != (shelf, owned, running, choices):
            self._built_from = shelf.copy(), owned.copy(), running.copy(), choices
            loadout = self.loadout
            if self._build is None or self._build.loadout != loadout:
                self._build = Build(self.rules, loadout)
        return self._build

    @property
    def last_floor(self) -> int:
        return len(self.rules.floors)

    @property
    def is_won(self) -> bool:
        return self.state.floors_cleared >= self.last_floor

    @property
    def floor_name(self) -> Message:
        return self.rules.floor_name(self.state.floor)

    @property
    def listed_debt(self) -> int:
        """Before stakes, curses and bites. Rewards are shares of this."""
        return self.rules.floor(self.state.floor).debt

    @property
    def debt(self) -> int:
        return self.debt_under(self.build, self.state.floor) + self.state.added_debt

    def debt_under(self, build: Build, floor: int) -> int:
        return max(1, scale(self.rules.floor(floor).debt, build.rate("debt")))

    def debt_on(self, floor: int) -> int:
        """With the shelf as it is. A house rule that is not yet announced is left out."""
        rule = self.house_rule_on(floor) if floor <= self.state.floor + 1 else None
        lasting = self.state.lasting if floor == self.state.floor else ()
        loadout = self.loadout._replace(house_rule=rule, lasting=lasting)
        return self.debt_under(Build(self.rules, loadout), floor)

    @property
    def house_rule(self) -> str | None:
        return self.state.house_rule

    @property
    def next_house_rule(self) -> str | None:
        return self.house_rule_on(self.state.floor + 1)

    def house_rule_on(self, floor: int) -> str | None:
        """No rule comes twice before all have come once."""
        turn, between = divmod(floor, self.rules.run.house_rule_every)
        pool = sorted(self.rules.house_rules)
        if between or not pool or floor > MAX_FLOORS:
            return None
        lap, at = divmod(turn - 1, len(pool))
        return rng.pick(pool, rng.words(self.state.seed, "house", lap, at + 1))[at]

    def settlement(self) -> Settlement:
        """What paying the debt now would come to."""
        state, build, debt, run = self.state, self.build, self.debt, self.rules.run
        each = scale(self.listed_debt, scale(run.early_reward, build.rate("early_reward")))
        interest = scale(max(0, state.money - debt), scale(run.interest, build.rate("interest")))
        unused = state.spins_left
        interest = min(interest, self.interest_cap)
        return Settlement(debt, unused, each * unused, interest, self.carried_spins)

    @property
    def carried_spins(self) -> int:
        return self.state.spins_left * self.rules.run.carried_spins // ONE

    @property
    def interest_cap(self) -> int:
        share = scale(self.rules.run.interest_cap, self.build.rate("interest_cap"))
        return scale(self.listed_debt, share)

    @property
    def bonus_round_reward(self) -> int:
        """The most that a bonus round can earn."""
        return scale(self.listed_debt, self.rules.side_go.reward)

    @property
    def slots(self) -> int:
        return self.build.slots

    @property
    def room_for_spins(self) -> int:
        """The cap on a floor's spins makes sure that every floor ends."""
        return max(0, self.rules.run.most_spins - self.state.spins_used - self.state.spins_left)

    @property
    def spins_to_restock(self) -> int:
        every = self.rules.store.restock_spins
        return every - self.state.spins_used % every

    @property
    def allowance(self) -> Allowance:
        state, limits = self.state, self.rules.store.limits
        return Allowance(
            max(0, limits.charms + self.build.change("purchases") - state.charms_bought),
            limits.upgrades - state.upgrades_bought,
            limits.rerolls - state.rerolls,
        )

    def price(self, slot: int) -> int:
        return self.price_of(self.state.offers[slot].item)

    def price_of(self, ware: str) -> int:
        if charm := self.rules.charms.get(ware):
            return self.charm_price(charm.rarity)
        item = self.rules.store.items[ware]
        return self._priced(item.price, self.state.upgrades_bought * is_upgrade(item))

    def charm_price(self, rarity: Rarity) -> int:
        return self._priced(self.rules.store.rarities.of(rarity).price, self.state.charms_bought)

    def sell_price(self, slot: int) -> int:
        """Raised prices do not raise it. A discount lowers it, so reselling makes no profit."""
        store, charm = self.rules.store, self.rules.charms[self.state.shelf[slot].charm]
        rate = scale(store.resale, min(ONE, self.build.rate("prices")))
        level = self.rules.floor(self.state.floor).prices
        return round_figure(scale(scale(store.rarities.of(charm.rarity).price, level), rate))

    @property
    def reroll_price(self) -> int:
        return max(1, self._priced(self.rules.store.reroll, self.state.rerolls))

    def _priced(self, listed: int, bought: int) -> int:
        level = self.rules.floor(self.state.floor).prices
        level = level * self.rules.store.markup**bought // ONE**bought
        return round_figure(scale(scale(listed, level), self.build.rate("prices")))

    @property
    def full_charges(self) -> int:
        return self.build.charges

    @property
    def jammed(self) -> frozenset[int]:
        return self.build.jammed

    def trick_cost(self, trick: Trick) -> int:
        return self.build.trick_cost(trick, len(self.state.tricks))

    @property
    def tricks_left(self) -> int:
        return self.rules.tricks.per_spin - len(self.state.tricks)

    @property
    def can_trick(self) -> bool:
        build, played = self.build, len(self.state.tricks)
        cheapest = min(build.trick_cost(trick, played) for trick in TRICKS)
        return self.tricks_left > 0 and cheapest <= self.state.charges

    @property
    def open_paylines(self) -> tuple[Payline, ...]:
        return self.build.paylines

    def table_pay(self, symbol: str, length: int) -> int:
        build = self.build
        pays = build.is_tamed or symbol != self.rules.hazard.symbol
        return build.table_pay(symbol, length) if pays else 0

    def symbol_chances(self) -> dict[str, float]:
        """On the first reel. Luck moves the others a little."""
        reels = self.strips().reels
        weights = dict(zip(reels.symbols, reels.weights, strict=True))
        return {symbol: weights[symbol] / sum(reels.weights) for symbol in self.rules.symbols}

    def counts(self, **changed: int) -> Counts:
        """Those of the spin under way, or else of the next one."""
        state, build = self.state, self.build
        debt = self.debt_under(build, state.floor) + state.added_debt
        run = {
            "tricks": len(state.tricks),
            "rolls": state.tricks.count("roll"),
            "held_reels": state.held_reels,
            "charges": state.charges,
            "wins": state.wins,
            "losses": state.losses,
            "spins_used": state.spins_used,
            "spins_left": max(0, state.spins_left - (state.phase is not Phase.TRICKS)),
            "savings": min(TENTHS * state.money // debt, MAX_COUNT),
            "shortfall": TENTHS * max(0, debt - state.money) // debt,
            **changed,
        }
        return build.with_own_counts(run, [held.level for held in state.shelf])

    def counts_after(self, trick: Trick, held_reels: int = 0) -> Counts:
        """The counts once one more trick is played."""
        state = self.state
        return self.counts(
            tricks=len(state.tricks) + 1,
            rolls=state.tricks.count("roll") + (trick == "roll"),
            held_reels=held_reels if trick == "hold" else state.held_reels,
            charges=max(0, state.charges - self.trick_cost(trick)),
        )

    def strips(self) -> Strips:
        return self.build.strips(self.counts())

    @property
    def bite(self) -> int:
        """What the hazard would add to the debt."""
        return scale(self.listed_debt, scale(self.rules.hazard.bite, self.build.rate("bite")))

    def scorer(self, counts: Counts | None = None) -> Scorer:
        return Scorer(self.build, counts or self.counts(), self.bite)

    def standing(self) -> Pay:
        """What the reels would pay if it were counted now."""
        return self.scorer().pay(self.state.drums)
