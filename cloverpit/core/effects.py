"""What items do: a closed vocabulary of effects, and the one value that they fold into."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, assert_never

from pydantic import Field

from cloverpit.core.fixed import ONE, Fixed, decimal_text, percent_text
from cloverpit.core.paylines import RUN_LENGTHS, SHORTEST_RUN, Upgrades
from cloverpit.core.schema import Count, Id, Ratio, Rule
from cloverpit.core.symbols import COLUMNS, ROWS, Symbol

_UNCHANGED = Fraction(1)


class SymbolBonus(Rule):
    kind: Literal["symbol_bonus"]
    symbol: Id
    amount: Annotated[Fixed, Ratio(-1000, 1000)]


class PayUpgrade(Rule):
    kind: Literal["pay_upgrade"]
    length: Annotated[int, Field(ge=SHORTEST_RUN, le=COLUMNS)]
    amount: Annotated[Fixed, Ratio(0, 1000)]


class Luck(Rule):
    kind: Literal["luck"]
    amount: Annotated[Fixed, Ratio(-1000, 1000)]


class Difficulty(Rule):
    kind: Literal["difficulty"]
    amount: Annotated[Fixed, Ratio(-1000, 1000)]


class WinMultiplier(Rule):
    kind: Literal["win_multiplier"]
    factor: Annotated[Fixed, Ratio(1, 1000)]


class SureWin(Rule):
    kind: Literal["sure_win"]


class FreeSpins(Rule):
    kind: Literal["free_spins"]
    count: Count


Effect = Annotated[
    SymbolBonus | PayUpgrade | Luck | Difficulty | WinMultiplier | SureWin | FreeSpins,
    Field(discriminator="kind"),
]


class Modifiers(NamedTuple):
    """Everything held, as one value. It is folded afresh, so an expiry has nothing to undo."""

    bonuses: tuple[tuple[str, Fixed], ...] = ()
    upgrades: Upgrades = (0,) * len(RUN_LENGTHS)
    luck: Fixed = 0
    difficulty: Fixed = 0
    multiplier: Fraction = _UNCHANGED
    sure_win: bool = False


def fold(effects: Iterable[Effect]) -> Modifiers:
    bonuses: dict[str, Fixed] = {}
    upgrades = dict.fromkeys(RUN_LENGTHS, 0)
    luck = difficulty = 0
    multiplier = _UNCHANGED
    sure_win = False
    for effect in effects:
        # By tag and not by class, because isinstance is slow on pydantic models.
        match effect.kind:
            case "symbol_bonus":
                bonuses[effect.symbol] = bonuses.get(effect.symbol, 0) + effect.amount
            case "pay_upgrade":
                upgrades[effect.length] += effect.amount
            case "luck":
                luck += effect.amount
            case "difficulty":
                difficulty += effect.amount
            case "win_multiplier":
                multiplier *= Fraction(effect.factor, ONE)
            case "sure_win":
                sure_win = True
            case "free_spins":
                pass  # handed over at the purchase
            case _:
                assert_never(effect)
    sorted_bonuses = tuple(sorted(bonuses.items()))
    return Modifiers(
        sorted_bonuses, tuple(upgrades.values()), luck, difficulty, multiplier, sure_win
    )


def _often(amount: Fixed) -> str:
    return "more often" if amount > 0 else "less often" if amount else "as often"


def describe(effect: Effect, symbols: Mapping[str, Symbol], terms: str = "") -> str:
    """Card text comes from the effect itself, so it stays true under any config.

    `terms`, such as " per level", follow the figure of a change in weight or luck.
    """
    match effect:
        case SymbolBonus():
            change = percent_text(effect.amount, signed=True) + terms
            return f"{symbols[effect.symbol].name} lands {_often(effect.amount)} (weight {change})"
        case PayUpgrade():
            columns = " and columns" if effect.length == ROWS else ""
            change = percent_text(effect.amount, signed=True)
            return f"Runs of {effect.length}{columns} pay {change}"
        case Luck():
            change = decimal_text(effect.amount, signed=True) + terms
            return f"Symbols repeat {_often(effect.amount)} (luck {change})"
        case Difficulty():
            change = decimal_text(effect.amount, signed=True)
            return f"Symbols repeat {_often(-effect.amount)} (difficulty {change})"
        case WinMultiplier():
            return f"Wins pay ×{decimal_text(effect.factor)}"
        case SureWin():
            return "A sure win"
        case FreeSpins():
            return f"{effect.count} free spin{'s' * (effect.count != 1)}"
