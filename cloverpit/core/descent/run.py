"""A run's state read through its rules: the figures that a player can see."""

from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core import rng
from cloverpit.core.descent import schedule
from cloverpit.core.descent.build import Build, Counts, build_of
from cloverpit.core.descent.changes.base import Moment
from cloverpit.core.descent.counts import MAX_COUNT
from cloverpit.core.descent.encounters import MAX_POCKET, Boss, Choice, FinalePhase, Move, Stall
from cloverpit.core.descent.events import Settlement
from cloverpit.core.descent.loose_reels import LooseReels
from cloverpit.core.descent.parts import TRICKS, Feature, Rarity, Trick
from cloverpit.core.descent.pay import Pay, Scorer
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.rules import DescentRules, round_figure
from cloverpit.core.descent.sources import Loadout, Source
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.core.descent.strip_reels import StripReels
from cloverpit.core.fixed import ONE, scale
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.core.store import Item

TENTHS = 10  # savings and shortfall are counted in tenths of the debt

WareKind: TypeAlias = Literal["charms", "tools"]


class Allowance(NamedTuple):
    """What the store will still sell on this floor. None is no limit."""

    charms: int | None
    upgrades: int | None
    rerolls: int | None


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
        chosen = state.stake, state.machine, state.house_rule
        modifiers = self._modifiers_on(state.floor)
        return Loadout(*chosen, charms, items, state.lasting, modifiers, state.hexes)

    def _modifiers_on(self, floor: int) -> tuple[str, ...]:
        return tuple([one.modifier for one in self.state.modifiers if one.holds_on(floor)])

    @property
    def build(self) -> Build:
        state = self.state
        shelf, owned, running = state.shelf, state.inventory.owned, state.inventory.running
        modifiers = state.modifiers
        rest = state.stake, state.machine, state.house_rule, state.lasting, state.hexes, state.floor
        # Nearly every figure needs the build, so finding that nothing has changed must be quick.
        if self._build is None or self._built_from != (shelf, owned, running, modifiers, rest):
            self._built_from = shelf.copy(), owned.copy(), running.copy(), modifiers.copy(), rest
            loadout = self.loadout
            if self._build is None or self._build.loadout != loadout:
                self._build = build_of(self.rules, loadout)
        return self._build

    def follow_build(self, before: Build) -> None:
        """The floor under way gets the spins and charges that a changed build gives or takes."""
        after = self.build
        self.change_floor(after.spins - before.spins, after.charges - before.charges)

    def change_floor(self, spins: int, charges: int) -> None:
        state = self.state
        if not self.is_paid:
            state.spins_left = max(0, state.spins_left + min(spins, self.room_for_spins))
            state.charges = min(max(0, state.charges + charges), self.rules.tricks.most_charges)

    def has(self, feature: Feature) -> bool:
        return self.rules.has(feature, self.state.machine)

    def dice(self, stream: str, count: int) -> tuple[int, ...]:
        """For the next change to be made."""
        return rng.words(self.state.seed, stream, self.state.draws, count)

    @property
    def is_paid(self) -> bool:
        return self.state.floors_cleared == self.state.floor

    @property
    def moment(self) -> Moment:
        if self.is_paid:
            return "landing"
        return "spin" if self.state.phase is Phase.TRICKS else "rest"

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
        """In the finale, that of the phase."""
        return self.debt_with(self.build)

    def debt_with(self, build: Build) -> int:
        state = self.state
        return max(1, self.debt_under(build, state.floor, state.finale_phase) + state.added_debt)

    def debt_under(self, build: Build, floor: int, phase: int = 0) -> int:
        listed, finale = self.rules.floor(floor).debt, self.rules.finale
        if finale and self.is_finale(floor):
            listed = scale(listed, finale.phases[phase].share)
        return max(1, scale(listed, build.rate("debt")))

    def build_on(self, floor: int) -> Build:
        """With the shelf as it is. A house rule that is not yet announced is left out."""
        if floor == self.state.floor:
            return self.build
        rule = self.next_house_rule if floor == self.state.floor + 1 else None
        modifiers = self._modifiers_on(floor)
        loadout = self.loadout._replace(house_rule=rule, lasting=(), modifiers=modifiers, hexes=())
        return build_of(self.rules, loadout)

    def debt_on(self, floor: int) -> int:
        """What it opens with."""
        return self.debt_under(self.build_on(floor), floor)

    @property
    def lift_limit(self) -> int | None:
        """The most money that can go down to the next floor."""
        if not (self.rules.lift and self.has("lift")):
            return None
        build = self.build_on(floor := self.state.floor + 1)
        share = scale(self.rules.lift.carries, build.rate("lift"))
        return min(round_figure(scale(debt := self.debt_under(build, floor), share)), debt - 1)

    @property
    def house_rule(self) -> str | None:
        return self.state.house_rule

    @property
    def next_house_rule(self) -> str | None:
        state = self.state
        if state.next_boss or (state.hard_rule and self.is_paid):
            return state.hard_rule if self.is_paid else None
        return schedule.house_rule_on(self, state.floor + 1)

    def is_finale(self, floor: int) -> bool:
        finale = self.rules.finale
        return bool(finale and floor == self.last_floor >= finale.earliest and self.has("bosses"))

    @property
    def finale_phase(self) -> FinalePhase | None:
        finale, state = self.rules.finale, self.state
        return finale.phases[state.finale_phase] if finale and self.is_finale(state.floor) else None

    @property
    def has_next_phase(self) -> bool:
        finale, state = self.rules.finale, self.state
        return bool(finale and self.finale_phase and state.finale_phase + 1 < len(finale.phases))

    @property
    def spin_cap(self) -> int | None:
        """In the finale, the most money that one spin can bring."""
        finale = self.rules.finale
        if not (finale and self.finale_phase) or self.is_paid:
            return None
        return -(-self.debt * finale.spin_cap // ONE)

    @property
    def boss(self) -> Boss | None:
        return self.rules.bosses[self.state.boss] if self.state.boss else None

    @property
    def coming_move(self) -> Move | None:
        """The one that is shown and not yet answered."""
        boss, intent = self.boss, self.state.intent
        return boss.moves[intent.move] if boss and intent and not intent.is_answered else None

    @property
    def bribe_price(self) -> int | None:
        boss = self.boss
        if not boss or boss.bribe is None:
            return None
        return round_figure(scale(self.listed_debt, boss.bribe))

    def toll(self, door: int) -> int:
        """The first door is free, and so is a prize."""
        doors, landing = self.state.doors, self.rules.landing
        used = sum(one.is_used and one.kind != "prize" for one in doors)
        if not (landing and used) or doors[door].kind == "prize":
            return 0
        return round_figure(scale(self.listed_debt, landing.toll) << used - 1)

    @property
    def event_id(self) -> str:
        """Of the event whose room the player is in."""
        assert self.state.room is not None
        return self.state.doors[self.state.room].subject

    def cost_of(self, choice: Choice) -> int:
        return round_figure(scale(self.listed_debt, choice.cost))

    def settlement(self) -> Settlement:
        """What paying the debt now would come to."""
        state, build, debt, run = self.state, self.build, self.debt, self.rules.run
        if self.has_next_phase:
            return Settlement(debt, 0, 0, 0, 0)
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
        floor = self.state.floor + self.has("landings")  # the one that it is played for
        return scale(self.rules.floor(floor).debt, self.rules.side_go.reward)

    @property
    def slots(self) -> int:
        return self.build.slots

    @property
    def pocket_size(self) -> int:
        if not (self.rules.pocket and self.has("tools")):
            return 0
        return min(max(1, self.rules.pocket.size + self.build.change("pocket")), MAX_POCKET)

    def goes_in_pocket(self, ware: str) -> bool:
        item = self.rules.store.items.get(ware)
        is_timed = item is not None and item.spins is not None and not item.free_spins
        return ware in self.rules.tools or (is_timed and self.has("tools"))

    def pocket_is_full(self) -> Message | None:
        is_full = len(self.state.pocket) >= self.pocket_size
        return msg("Your pocket is full. Use a tool first, or drop one.") if is_full else None

    def source_of(self, ware: str) -> Source:
        """Of something in the pocket."""
        return Source("tool" if ware in self.rules.tools else "item", ware)

    def wares_left(self, kind: WareKind, rarity: Rarity | None) -> list[str]:
        """Those that could be offered: any tool, and any open charm that is not held."""
        if kind == "tools":
            tools = self.rules.tools if self.has("tools") else {}
            return [tool for tool in sorted(tools) if rarity in (None, tools[tool].rarity)]
        charms, held = self.rules.charms, {held.charm for held in self.state.shelf}
        pool = (charm for charm in self.state.pool if charm not in held)
        return [charm for charm in pool if rarity in (None, charms[charm].rarity)]

    def charms_by_income(self) -> list[str]:
        """Those on the shelf, from the one that has earned most."""
        return sorted(self.loadout.charms, key=lambda charm: -self.state.income.get(charm, 0))

    def growing_slots(self) -> list[int]:
        shelf, charms = self.state.shelf, self.rules.charms
        return [slot for slot, held in enumerate(shelf) if charms[held.charm].has_levels]

    def not_on_strips(self, symbol: str) -> Message | None:
        strips = self.state.strips
        if strips and all(face.symbol != symbol for strip in strips for face in strip):
            return msg(
                "There is no {symbol} on your strips.", symbol=self.rules.symbol_name(symbol)
            )
        return None

    def too_many_spins(self, more: int) -> Message | None:
        if more <= self.room_for_spins:
            return None
        return msg_n(
            "A floor allows {count} spin at most.",
            "A floor allows {count} spins at most.",
            self.rules.run.most_spins,
        )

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
        charms = limits.charms
        if charms is not None:
            charms = max(0, charms + self.build.change("purchases") - state.charms_bought)
        return Allowance(
            charms,
            None if limits.upgrades is None else limits.upgrades - state.upgrades_bought,
            None if limits.rerolls is None else limits.rerolls - state.rerolls,
        )

    @property
    def stall(self) -> Stall | None:
        """The one that the player is at, if it sells anything."""
        landing, kind = self.rules.landing, self.state.stall
        if not landing or kind not in ("dealer", "workshop"):
            return None
        return landing.dealer if kind == "dealer" else landing.workshop

    def price(self, slot: int) -> int:
        return 0 if self.state.free_picks else self.price_of(self.state.offers[slot].item)

    def price_of(self, ware: str, stall: Stall | None = None) -> int:
        """With `stall`, what it would cost there."""
        rules, state, stall = self.rules, self.state, stall or self.stall
        if charm := rules.charms.get(ware):
            return self.charm_price(charm.rarity, stall)
        if (tool := rules.tools.get(ware)) and rules.pocket:
            listed = rules.pocket.rarities.of(tool.rarity).price
            return self._priced(listed, state.tools_bought, stall, rules.pocket.markup)
        item = rules.store.items[ware]
        return self._priced(item.price, state.upgrades_bought * is_upgrade(item))

    def charm_price(self, rarity: Rarity, stall: Stall | None = None) -> int:
        listed = self.rules.store.rarities.of(rarity).price
        return self._priced(listed, self.state.charms_bought, stall)

    def sell_price(self, slot: int) -> int:
        """Raised prices do not raise it. A discount lowers it, so reselling makes no profit."""
        store, charm = self.rules.store, self.rules.charms[self.state.shelf[slot].charm]
        rate = scale(store.resale, min(ONE, self.build.rate("prices")))
        level = self.rules.floor(self.state.floor).prices
        return round_figure(scale(scale(store.rarities.of(charm.rarity).price, level), rate))

    @property
    def reroll_price(self) -> int:
        return max(1, self._priced(self.rules.store.reroll, self.state.rerolls))

    def _priced(
        self, listed: int, bought: int, stall: Stall | None = None, markup: int | None = None
    ) -> int:
        level = scale(self.rules.floor(self.state.floor).prices, stall.prices if stall else ONE)
        level = level * (markup or self.rules.store.markup) ** bought // ONE**bought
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

    def counts(self, **changed: int) -> Counts:
        """Those of the spin under way, or else of the next one."""
        state, build = self.state, self.build
        debt = self.debt_with(build)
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
            "tools": len(state.pocket),
            "edits": state.feats.get("edits", 0),
            **changed,
        }
        return build.with_own_counts(run, [held.level for held in state.shelf], state.strips)

    def counts_after(self, trick: Trick, held_reels: int = 0) -> Counts:
        """The counts once one more trick is played."""
        state = self.state
        return self.counts(
            tricks=len(state.tricks) + 1,
            rolls=state.tricks.count("roll") + (trick == "roll"),
            held_reels=held_reels if trick == "hold" else state.held_reels,
            charges=max(0, state.charges - self.trick_cost(trick)),
        )

    def reels(self) -> LooseReels | StripReels:
        return self.build.reels(self.counts(), self.state.strips, self.state.drums.stops)

    @property
    def bite(self) -> int:
        """What the hazard would add to the debt."""
        return scale(self.listed_debt, scale(self.rules.hazard.bite, self.build.rate("bite")))

    def scorer(self, counts: Counts | None = None) -> Scorer:
        return Scorer(self.build, counts or self.counts(), self.bite)

    def standing(self) -> Pay:
        """What the reels would pay if it were counted now."""
        return self.scorer().pay(self.state.drums)
