"""The `greedy` bot: it buys whatever repays its price soon enough, and ignores the goal."""

from cloverpit.games.pit.bots.view import Shopper, View

_PAYBACK_SPINS = 30


class GreedyShopper(Shopper):
    def pick(self, view: View) -> int | None:
        profits = {slot: _gain(view, slot) - view.price(slot) for slot in view.affordable()}
        best = max(profits, key=profits.__getitem__, default=None)
        return best if best is not None and profits[best] >= 0 else None


def _gain(view: View, slot: int) -> float:
    item_id, item = view.offers[slot].item, view.item(slot)
    others = view.lasting() + [held for held in view.running if held != item_id]
    before, after = view.mean_pay(others), view.mean_pay([*others, item_id])
    spins = min(item.spins or _PAYBACK_SPINS, _PAYBACK_SPINS)
    return (after - before) * spins + after * item.free_spins
