"""What a ware is worth to a build, for its card. These are slow, so ask through `Estimates`."""

import math
from typing import NamedTuple

from cloverpit.core.descent.actions import Buy, Sell, UseTool
from cloverpit.core.descent.changes.edits import Edit
from cloverpit.core.descent.figures.wares import is_upgrade
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.odds import mean_pay
from cloverpit.core.descent.previews import after
from cloverpit.core.descent.uses import idle_reason
from cloverpit.core.messages import Message, listed, msg
from cloverpit.games.descent.bots.prospects import Prospects
from cloverpit.games.descent.bots.shelf import charms_too_many
from cloverpit.games.descent.bots.shopper import Shopper

_TOO_SMALL = 0.005  # it would be shown as 0%
_SEED = "cards"  # every card is tried on the same imagined spins


class Worth(NamedTuple):
    text: Message | str
    change: float = 0  # a share of what the build earns


def offer_worth(run: DescentMachine, slot: int) -> Worth:
    ware = run.state.offers[slot].item
    if reason := idle_reason(run, ware):
        return Worth(reason)
    run = after(run)
    run.state.money += run.price(slot)  # the price is on the card, and is no part of the worth
    if ware in run.rules.charms:
        return _of_charm(run, slot)
    if tool := run.rules.tools.get(ware):
        if not isinstance(tool.does[0], Edit):
            return Worth("")
        change = Prospects(_SEED).edit_boost(run, ware)
        return Worth(msg("In its best place, about {change:+,.0%} a spin", change=change), change)
    item, bought = run.rules.store.items[ware], after(run, Buy(slot))
    if item.free_spins:
        return Worth("")
    if is_upgrade(item):
        change = _change(Prospects(_SEED), run, bought)
        return Worth(msg("About {change:+,.0%} for your build, with tricks", change=change), change)
    if run.goes_in_pocket(ware):
        bought = after(bought, UseTool(len(bought.state.pocket) - 1))
    change = mean_pay(bought).value / max(1e-9, mean_pay(run).value) - 1
    return Worth(msg("About {change:+,.0%} on the mean pay while it lasts", change=change), change)


def _of_charm(run: DescentMachine, slot: int) -> Worth:
    """With a full case, in place of whichever charm makes the best swap."""
    prospects, held = Prospects(_SEED), range(len(run.state.shelf))
    shopper, too_many = Shopper(prospects), charms_too_many(run, run.state.offers[slot].item)
    swaps = [(at,) for at in held] if too_many == 1 else [tuple(shopper.weakest(run)[:too_many])]
    changes = {}
    for sold in swaps:
        bought = after(run, *map(Sell, sorted(sold, reverse=True)), Buy(slot))
        if move := shopper.arrange(bought, len(bought.state.shelf) - 1):
            bought.carry_out(move)
        changes[sold] = _change(prospects, run, bought)
    if not changes:
        return Worth("")
    sold, change = max(changes.items(), key=lambda entry: entry[1])
    if not sold and abs(change) < _TOO_SMALL:
        return Worth(msg("Next to nothing, with this build"))
    if not sold:
        return Worth(msg("About {change:+,.0%} for your build, with tricks", change=change), change)
    names = listed(run.rules.ware_name(run.state.shelf[at].charm) for at in sold)
    return Worth(
        msg("About {change:+,.0%} in place of {names}", change=change, names=names), change
    )


def loss_without(run: DescentMachine, slot: int) -> Worth:
    without = after(run)
    del without.state.shelf[slot]
    change = _change(Prospects(_SEED), run, without)
    text = msg("Without it: about {change:+,.0%} for your build", change=change)
    return Worth(text, change)


def _change(prospects: Prospects, run: DescentMachine, changed: DescentMachine) -> float:
    return math.expm1(prospects.strength(changed) - prospects.strength(run))
