"""What each charm can count from its place in the case."""

from collections.abc import Sequence

from cloverpit.core.descent.rules import DescentRules


def slot_counts(rules: DescentRules, shelf: Sequence[str], levels: Sequence[int]) -> dict[str, int]:
    """By `Measure.key_for`. Neighbours are the charms just before and just after."""
    charms, counts = [rules.charms[charm] for charm in shelf], dict[str, int]()
    for slot, charm in enumerate(charms):
        beside = [at for at in (slot - 1, slot + 1) if 0 <= at < len(charms)]
        kin = sum(charms[at].family == charm.family for at in beside)
        counts |= {
            f"to_left {slot}": slot,
            f"to_right {slot}": len(charms) - 1 - slot,
            f"kin_beside {slot}": kin,
            f"strangers_beside {slot}": len(beside) - kin,
            f"commons_beside {slot}": sum(charms[at].rarity == "common" for at in beside),
            f"rares_beside {slot}": sum(
                charms[at].rarity in ("rare", "legendary") for at in beside
            ),
            f"played_beside {slot}": sum(charms[at].play is not None for at in beside),
            f"levels_beside {slot}": sum(levels[at] for at in beside),
        }
    return counts
