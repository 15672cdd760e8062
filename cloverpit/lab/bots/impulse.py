"""The `random` bot: now and then it reaches for any offer at all."""

from random import Random

from cloverpit.lab.bots.view import View

_REACH_CHANCE = 0.2  # about once for each restock


class ImpulseShopper:
    def __init__(self, seed: str) -> None:
        # Of Random's methods, only random() is promised to give the same in every Python.
        self._chance = Random(seed.encode("utf-8", "surrogatepass")).random

    def __call__(self, view: View) -> int | None:
        if self._chance() >= _REACH_CHANCE:
            return None
        slot = int(self._chance() * len(view.offers))
        return slot if view.can_afford(slot) else None
