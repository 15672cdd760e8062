"""Drawing wares for the store, the landing's stalls and gifts. Nothing dead is offered."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate

from cloverpit.core import rng
from cloverpit.core.descent.encounters import Stall
from cloverpit.core.descent.figures.wares import WareKind
from cloverpit.core.descent.parts import RARITIES, Rarity
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.uses import is_dead
from cloverpit.core.store import MAX_OFFERS


def for_store(run: DescentRun) -> list[str]:
    """The new offers leave out the previous ones."""
    state, store, pocket = run.state, run.rules.store, run.rules.pocket
    words, previous = _words(run), {offer.item for offer in state.offers}
    chosen = _by_rarity(run, "charms", words[: 2 * store.charm_offers], previous)
    if pocket and run.has("tools"):
        mine = words[2 * len(chosen) :][: 2 * pocket.offers]
        chosen += _by_rarity(run, "tools", mine, previous)
    items = [item for item in sorted(store.items) if not is_dead(run, item)]
    fresh = [item for item in items if item not in previous] or items
    return chosen + rng.pick(fresh, words[2 * len(chosen) :: 2])


def for_stall(run: DescentRun, kind: WareKind, stall: Stall) -> list[str]:
    """It leaves out what is on show, unless that would leave it short."""
    draw = partial(
        _by_rarity, run, kind, _words(run)[: 2 * stall.offers], rare_weight=stall.rare_weight
    )
    fresh = draw(_on_show(run))
    return fresh if len(fresh) == stall.offers else draw(())


def for_gift(run: DescentRun, kind: WareKind, rarity: Rarity | None, offers: int) -> list[str]:
    words = _words(run)[: 2 * offers]
    return _by_rarity(run, kind, words, (), only=rarity)


def _on_show(run: DescentRun) -> set[str]:
    behind_doors = {ware for door in run.state.doors for ware in door.wares}
    return behind_doors | {offer.item for offer in run.state.offers}


def _words(run: DescentRun) -> Sequence[int]:
    state = run.state
    state.stocks += 1
    return rng.words(state.seed, "store", state.stocks - 1, 2 * MAX_OFFERS)


def _by_rarity(
    run: DescentRun,
    kind: WareKind,
    words: Sequence[int],
    left_out: Collection[str],
    *,
    only: Rarity | None = None,
    rare_weight: int = 1,
) -> list[str]:
    """Two words to a ware: one for its rarity, and one for which."""
    rarities = run.rules.rarities_of(kind)
    pools = {
        rarity: [ware for ware in run.wares_left(kind, rarity) if ware not in left_out]
        for rarity in ((only,) if only else RARITIES)
    }
    chosen: list[str] = []
    while 2 * len(chosen) < len(words) and (left := [name for name in pools if pools[name]]):
        weights = (
            rarities.of(name).weight * (rare_weight if name == "rare" else 1) for name in left
        )
        cuts, (first, second) = list(accumulate(weights)), words[2 * len(chosen) :][:2]
        pool = pools[left[bisect_right(cuts, rng.below(cuts[-1], first))]]
        if not is_dead(run, ware := pool.pop(rng.below(len(pool), second))):
            chosen.append(ware)
    return chosen
