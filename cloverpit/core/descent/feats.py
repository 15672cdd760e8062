"""The figures that a run keeps for deeds, and how a deed words each of them."""

from typing import Literal, TypeAlias

Feat: TypeAlias = Literal[
    "floors",
    "stake_won",
    "best_pay",
    "most_groups",
    "most_symbols",
    "win_streak",
    "loss_streak",
    "top_level",
    "most_kin",
    "spins",
    "nudges",
    "rolls",
    "holds",
    "bites",
    "columns",
    "diagonals",
    "fives",
    "wild_groups",
    "marked_groups",
    "early_spins",
    "full_interest",
    "purchases",
    "sales",
    "rerolls",
    "last_spin_saves",
]

# The best of any one run counts.
PEAKS: dict[Feat, str] = {
    "floors": "Clear floor {}",
    "stake_won": "Escape at stake {}",
    "best_pay": "Win {} with one spin",
    "most_groups": "Win {} groups with one spin",
    "most_symbols": "Win with {} different symbols in one spin",
    "win_streak": "Win {} spins in a row",
    "loss_streak": "Lose {} spins in a row",
    "top_level": "Raise a charm by {} levels",
    "most_kin": "Hold {} charms of one family",
}
# These add up over all runs.
TOTALS: dict[Feat, str] = {
    "spins": "Play {} spins",
    "nudges": "Nudge {} reels",
    "rolls": "Roll {} rows",
    "holds": "Play {} holds",
    "bites": "Be bitten {} times",
    "columns": "Win {} columns",
    "diagonals": "Win {} diagonals",
    "fives": "Win {} groups of five",
    "wild_groups": "Win {} groups with a wild",
    "marked_groups": "Win {} groups with a mark",
    "early_spins": "Pay early with {} spins to spare, in all",
    "full_interest": "Earn the most interest allowed {} times",
    "purchases": "Make {} purchases",
    "sales": "Sell {} charms",
    "rerolls": "Reroll the store {} times",
    "last_spin_saves": "Reach the debt on a floor's last spin {} times",
}


def note(feats: dict[str, int], feat: Feat, value: int = 1) -> None:
    if value > 0:
        before = feats.get(feat, 0)
        feats[feat] = max(before, value) if feat in PEAKS else before + value
