"""A spin's figures: the tricks that are left, the reels, and what a window pays."""

from cloverpit.core.descent.build import Counts
from cloverpit.core.descent.counts import MAX_COUNT
from cloverpit.core.descent.figures.floor import FloorFigures
from cloverpit.core.descent.loose_reels import LooseReels
from cloverpit.core.descent.parts import TRICKS, Trick
from cloverpit.core.descent.pay import Pay, Scorer
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.strip_reels import StripReels
from cloverpit.core.fixed import scale

TENTHS = 10  # savings and shortfall are counted in tenths of the debt


class SpinFigures(FloorFigures):
    @property
    def full_charges(self) -> int:
        return self.build.charges

    @property
    def jammed(self) -> frozenset[int]:
        return self.build.jammed

    def trick_cost(self, trick: Trick) -> int:
        return self.build.trick_cost(trick, len(self.state.tricks))

    @property
    def tricks_left(self) -> int:
        return self.build.tricks - len(self.state.tricks)

    @property
    def can_trick(self) -> bool:
        build, played = self.build, len(self.state.tricks)
        cheapest = min(build.trick_cost(trick, played) for trick in TRICKS)
        return self.tricks_left > 0 and cheapest <= self.state.charges

    @property
    def open_paylines(self) -> tuple[Payline, ...]:
        return self.build.paylines

    def table_pay(self, symbol: str, length: int) -> int:
        build = self.build
        pays = build.is_tamed or symbol != self.rules.hazard.symbol
        return build.table_pay(symbol, length) if pays else 0

    def counts(self, **changed: int) -> Counts:
        """Those of the spin under way, or else of the next one."""
        state, build = self.state, self.build
        debt = self.debt_with(build)
        run = {
            "tricks": len(state.tricks),
            "rolls": state.tricks.count("roll"),
            "held_reels": state.held_reels,
            "charges": state.charges,
            "wins": state.wins,
            "losses": state.losses,
            "spins_used": state.spins_used,
            "spins_left": max(0, state.spins_left - (state.phase is not Phase.TRICKS)),
            "savings": min(TENTHS * state.money // debt, MAX_COUNT),
            "shortfall": TENTHS * max(0, debt - state.money) // debt,
            "tools": len(state.pocket),
            "edits": state.feats.get("edits", 0),
            **changed,
        }
        return build.with_own_counts(run, [held.level for held in state.shelf], state.strips)

    def counts_after(self, trick: Trick, held_reels: int = 0) -> Counts:
        """The counts once one more trick is played."""
        state = self.state
        return self.counts(
            tricks=len(state.tricks) + 1,
            rolls=state.tricks.count("roll") + (trick == "roll"),
            held_reels=held_reels if trick == "hold" else state.held_reels,
            charges=max(0, state.charges - self.trick_cost(trick)),
        )

    def reels(self) -> LooseReels | StripReels:
        return self.build.reels(self.counts(), self.state.strips, self.state.drums.stops)

    @property
    def bite(self) -> int:
        """What the hazard would add to the debt."""
        return scale(self.listed_debt, scale(self.rules.hazard.bite, self.build.rate("bite")))

    def scorer(self, counts: Counts | None = None) -> Scorer:
        return Scorer(self.build, counts or self.counts(), self.bite)

    def standing(self) -> Pay:
        """What the reels would pay if it were counted now."""
        return self.scorer().pay(self.state.drums)
