"""How the planner buys, sells and arranges, and what it does on a landing."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cloverpit.core.descent import landing_events
from cloverpit.core.descent.actions import Action, Buy, Choose, EnterDoor, Move, Reroll, Sell
from cloverpit.core.descent.changes.base import Change
from cloverpit.core.descent.counts import SLOT_COUNTS
from cloverpit.core.descent.encounters import Choice
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.previews import after
from cloverpit.core.descent.sources import Source
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots.prospects import Prospects
from cloverpit.games.descent.bots.rules_of_thumb import gift_worth, prize_worth
from cloverpit.games.descent.bots.shelf import charms_too_many

MIN_GAIN = 0.02
_FRESH_STOCK = 0.06  # what a reroll is worth
_HASTE = 0.06  # what is lost by doubling the price of the next charm
_STALL_PURCHASES = 2  # that it looks ahead through a door


class Plan(NamedTuple):
    worth: float
    actions: tuple[Action, ...] = ()


class Shopper:
    def __init__(self, prospects: Prospects) -> None:
        self._prospects = prospects
        self._ranked: dict[object, list[int]] = {}

    def weakest(self, seen: DescentMachine) -> list[int]:
        """The slots, from the charm that would be missed least."""
        key = seen.build.loadout.charms, seen.state.floor
        if key not in self._ranked:
            slots = range(len(seen.state.shelf))
            left = [self._prospects.strength(after(seen, Sell(slot))) for slot in slots]
            self._ranked[key] = sorted(slots, key=left.__getitem__, reverse=True)
        return self._ranked[key]

    def arrange(self, seen: DescentMachine, only: int | None = None) -> Move | None:
        """Order matters only to a charm that reads its place, or under a rule that mutes a slot."""
        slots, charms = range(len(seen.state.shelf)), seen.build.loadout.charms
        placed = [
            slot for slot in slots if only in (None, slot) and _reads_place(seen, charms[slot])
        ]
        # With `only` it takes a quick look, for a charm that it might buy.
        moves = [Move(slot, to) for slot in placed for to in slots[: only and 2] if to != slot]
        if seen.house_rule and only is None:
            moves += [Move(slot, to) for to in seen.build.muted if to in slots for slot in slots]

        def mean_after(*move: Move) -> float:
            return self._prospects.here(after(seen, *move))[1].mean

        best = max(moves, key=mean_after, default=None)
        return best if best and mean_after(best) > 1.02 * mean_after() else None

    def shop(self, seen: DescentMachine) -> tuple[Action, ...]:
        now, state = self._prospects.worth(seen), seen.state
        best = self._best_purchase(seen)
        if best.worth > now + MIN_GAIN:
            return best.actions
        if seen.check(Reroll()) or seen.allowance.charms == 0:
            return ()
        # A reroll has to leave enough to buy with, and that must not put the floor at risk.
        usual = (
            min((seen.price_of(one.item) for one in state.offers), default=0) if seen.is_paid else 0
        )
        cost = seen.reroll_price + (usual or seen.charm_price("uncommon"))
        if state.money < cost:
            return ()
        poorer = after(seen)
        poorer.state.money -= (seen.reroll_price + cost) // 2
        is_wanted = state.floor < seen.last_floor or now < -3 * _FRESH_STOCK
        is_cheap = now - self._prospects.worth(poorer) < _FRESH_STOCK
        return (Reroll(),) if is_wanted and is_cheap else ()

    def _best_purchase(self, seen: DescentMachine) -> Plan:
        return max(self._purchases(seen), key=lambda plan: plan.worth, default=Plan(-math.inf))

    def _purchases(self, seen: DescentMachine) -> Iterator[Plan]:
        state, prospects = seen.state, self._prospects
        for slot, (ware, sold) in enumerate(state.offers):
            if sold or seen.price(slot) > state.money:
                continue
            is_charm, sales = ware in seen.rules.charms, list[Action]()
            if is_charm and (too_many := charms_too_many(seen, ware)):
                sales = [*map(Sell, sorted(self.weakest(seen)[:too_many], reverse=True))]
            bought = after(seen, *sales)
            if bought.check(Buy(slot)):
                continue
            bought.carry_out(Buy(slot))
            actions = (*sales, Buy(slot))
            if (
                is_charm
                and _reads_place(seen, ware)
                and (move := self.arrange(bought, len(bought.state.shelf) - 1))
            ):
                bought.carry_out(move)
            haste = _HASTE * (is_charm and state.spins_left > 4 and not seen.is_paid)
            yield Plan(prospects.worth(bought, prospects.edit_boost(seen, ware)) - haste, actions)

    def doors(self, seen: DescentMachine, side_go_share: float) -> dict[int, float]:
        """What each door that can be entered would gain. A side go earns that share of its most."""
        now = self._prospects.worth(seen)
        doors = [at for at in range(len(seen.state.doors)) if not seen.check(EnterDoor(at))]
        return {at: self._behind(seen, at, side_go_share) - now for at in doors}

    def _behind(self, seen: DescentMachine, at: int, side_go_share: float) -> float:
        inside, kind, prospects = (
            after(seen, EnterDoor(at)),
            seen.state.doors[at].kind,
            self._prospects,
        )
        if kind == "event":
            return self.choice(inside).worth
        if kind == "side_go":
            inside.state.money += int(seen.bonus_round_reward * side_go_share)
            return prospects.worth(inside) if side_go_share else -math.inf
        worth = prospects.worth(inside)
        if kind == "hard":
            return worth + prize_worth() * min(1, (seen.last_floor - seen.state.floor - 1) / 3)
        for _ in range(_STALL_PURCHASES):
            now, best = prospects.worth(inside), self._best_purchase(inside)
            if best.worth <= now + MIN_GAIN:
                break
            worth, pocket = worth + best.worth - now, inside.state.pocket.copy()
            inside = after(inside, *best.actions)
            inside.state.pocket = pocket  # an edit is made at once
        return worth

    def choice(self, seen: DescentMachine) -> Plan:
        """With no action, it walks away."""
        plans = [Plan(self._prospects.worth(seen) + MIN_GAIN)]
        for at, choice in enumerate(seen.rules.events[seen.event_id].choices):
            if not landing_events.why_not(seen, choice):
                chance = choice.chance / ONE
                worth = chance * self._outcome(seen, choice, choice.wins)
                if chance < 1:
                    worth += (1 - chance) * self._outcome(seen, choice, choice.loses)
                plans.append(Plan(worth, (Choose(at),)))
        return max(plans, key=lambda plan: plan.worth)

    def _outcome(self, seen: DescentMachine, choice: Choice, gamble: tuple[Change, ...]) -> float:
        run = after(seen)
        run.state.money -= seen.cost_of(choice)
        firing = Firing(run, Source("event", seen.event_id), [])
        firing.make((*choice.does, *gamble))
        return self.worth_after_changes(seen, run) + (gift_worth(firing.gift) if firing.gift else 0)

    def worth_after_changes(self, seen: DescentMachine, run: DescentMachine) -> float:
        """The editor judges changed strips, with less noise than two appraisals would."""
        strips, boost = run.state.strips, 0.0
        if strips and strips != seen.state.strips:
            boost = self._prospects.editor(seen).gain(strips)
            run.state.strips, run.state.drums = seen.state.strips, seen.state.drums
        return self._prospects.worth(run, boost)


def _reads_place(seen: DescentMachine, charm: str) -> bool:
    effects = seen.rules.charms[charm].effects
    return any(effect.echo_offset or effect.reads & SLOT_COUNTS for effect in effects)
