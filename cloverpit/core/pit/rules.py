"""The whole of config/pit.yaml, and the tables that are worked out from it."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.difficulty import AdaptationRules, Share, Step
from cloverpit.core.economy import Economy
from cloverpit.core.effects import Modifiers, SymbolBonus, fold
from cloverpit.core.fixed import ONE, Fixed, scale
from cloverpit.core.paylines import COLUMN, Line, PayTable, Upgrades
from cloverpit.core.pit.director import DirectorRules
from cloverpit.core.pit.terms import Terms
from cloverpit.core.schema import Id, Rule, RuleError
from cloverpit.core.store import StoreRules
from cloverpit.core.symbols import ReelRules, Reels, Symbol, reels_for


class CommandRules(Rule):
    boost_payout: Step
    slow_difficulty: Step
    base_win_chance: Share


class PitRules(Rule):
    symbols: Annotated[dict[Id, Symbol], Field(min_length=2, max_length=8)]
    reels: ReelRules
    lines: Annotated[dict[Id, Line], Field(max_length=20)]
    economy: Economy
    store: StoreRules
    adaptation: AdaptationRules
    director: DirectorRules
    commands: CommandRules

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if COLUMN in self.lines:
            raise RuleError(("lines", COLUMN), "this id is kept for the columns; choose another")
        first_cost = scale(self.economy.spin_cost, self.adaptation.debt_tuning.start)
        if self.economy.starting_money < first_cost:
            message = f"expected at least {first_cost}, the cost of the first spin"
            raise RuleError(("economy", "starting_money"), message)
        for item_id, item in self.store.items.items():
            for at, effect in enumerate(item.effects):
                if isinstance(effect, SymbolBonus) and effect.symbol not in self.symbols:
                    path = ("store", "items", item_id, "effects", at, "symbol")
                    raise RuleError(path, f"expected one of the symbols: {', '.join(self.symbols)}")
        for key, item_id in self.director.help_items:
            if item_id not in self.store.items:
                message = f"expected the id of a store item, but there is no {item_id}"
                raise RuleError(("director", "help_items", key), message)
        return self

    @cached_property
    def modifiers(self) -> Callable[[tuple[str, ...]], Modifiers]:
        """Folds item ids, one for each copy held."""
        items = self.store.items
        return lru_cache(maxsize=4096)(
            lambda held: fold(effect for item in held for effect in items[item].effects)
        )

    @cached_property
    def pay_table(self) -> Callable[[Upgrades], PayTable]:
        return lru_cache(maxsize=256)(partial(PayTable, self.symbols, self.lines))

    @cached_property
    def _reels(self) -> Callable[[tuple[tuple[str, Fixed], ...], Fixed], Reels]:
        return lru_cache(maxsize=8192)(partial(reels_for, self.symbols, self.reels.weight_floor))

    def bare_terms(self, held: tuple[str, ...] = (), dial_luck: Fixed = 0) -> Terms:
        """The terms of a spin outside any run."""
        modifiers = self.modifiers(held)
        table = self.pay_table(modifiers.upgrades)
        return Terms(self.reels_with(modifiers, dial_luck), table, modifiers.multiplier, ONE)

    def reels_with(self, modifiers: Modifiers, dial_luck: Fixed) -> Reels:
        """`dial_luck` is the net luck before items, which are a layer on top of it."""
        return self._reels(modifiers.bonuses, dial_luck + modifiers.luck - modifiers.difficulty)
