"""The run counts of each imagined spin: where on its floor it falls, and the streak before it."""

from functools import lru_cache

import numpy as np

from cloverpit.core.descent.batch import Values
from cloverpit.core.descent.figures.spin import TENTHS
from cloverpit.core.symbols import COLUMNS
from cloverpit.games.descent.bots.trials import ORIGIN, PLAIN, SIZE, STUDIED

# From 0 to 1. Irrational steps spread the spins evenly, and keep the three apart.
ON_FLOOR, AHEAD, _STREAK = ((ORIGIN + 0.5) * step % 1 for step in (0.618034, 0.414214, 0.732051))
_AT = np.arange(SIZE)
_IS_HOLD = _AT >= SIZE - STUDIED
_TRICKS = {
    "tricks": (_AT >= PLAIN).astype(np.intp),
    "rolls": ((_AT >= SIZE - 2 * STUDIED) & ~_IS_HOLD).astype(np.intp),
    "held_reels": _IS_HOLD * (COLUMNS - 1),
}
_SAVINGS = (2 + 13 * ON_FLOOR).astype(np.intp)


def usual_moment(spins: int, charges: int, keeps_charges: bool) -> dict[str, int]:
    """The one moment for which the reels are drawn."""
    return dict.fromkeys(_TRICKS, 0) | {
        "tools": 2,
        "wins": 3,
        "losses": 0,
        "savings": 7,
        "shortfall": 3,
        "spins_used": spins // 2,
        "spins_left": spins // 2,
        "charges": charges if keeps_charges else charges // 2,
    }


@lru_cache(maxsize=1024)
def moments(spins: int, charges: int, keeps_charges: bool, hit_rate: float) -> dict[str, Values]:
    """A spin follows either wins or losses, and each streak is geometric."""
    used, after_win = (ON_FLOOR * spins).astype(np.intp), hit_rate > _STREAK
    return _TRICKS | {
        "wins": (np.log(_STREAK) // np.log(hit_rate) * after_win).astype(np.intp),
        "losses": (np.log(1 - _STREAK) // np.log(1 - hit_rate) * ~after_win).astype(np.intp),
        "savings": _SAVINGS,
        "shortfall": np.maximum(0, TENTHS - _SAVINGS),
        "spins_used": used,
        "spins_left": spins - 1 - used,
        "charges": charges if keeps_charges else (charges * (1 - ON_FLOOR)).astype(np.intp),
    }
