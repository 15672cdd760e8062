"""The `random` bot: now and then it tries to buy a random offer."""

from random import Random

from cloverpit.games.pit.bots.view import Shopper, View

_BROWSE_CHANCE = 0.3  # once or twice for each restock


class RandomShopper(Shopper):
    def __init__(self, seed: str) -> None:
        # Of Random's methods, only random() is promised to give the same in every Python.
        self._chance = Random(seed.encode("utf-8", "surrogatepass")).random

    def browses(self) -> bool:
        return self._chance() < _BROWSE_CHANCE

    def pick(self, view: View) -> int | None:
        slot = int(self._chance() * len(view.offers))
        return slot if view.can_afford(slot) else None
