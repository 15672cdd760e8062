"""What every figure starts from: the rules, the state, and the build in force."""

from cloverpit.core import rng
from cloverpit.core.descent.build import Build, build_of
from cloverpit.core.descent.changes.base import Moment
from cloverpit.core.descent.parts import Feature
from cloverpit.core.descent.rules import DescentRules, round_figure
from cloverpit.core.descent.sources import Loadout
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.core.messages import Message, msg, msg_n

_LACKING: dict[Feature, Message] = {
    "strips": msg("This machine's reels are loose, and have no strips."),
    "tools": msg("This machine takes no tools."),
    "lift": msg("This machine's lift carries everything."),
    "landings": msg("This machine stops at no landings."),
    "bosses": msg("This machine meets no bosses."),
    "assessment": msg("This machine's debts are fixed."),
}


class RunBase:
    def __init__(
        self, rules: DescentRules, state: DescentState, build: Build | None = None
    ) -> None:
        """Passing the state's `build` saves working it out again."""
        self.rules = rules
        self.state = state
        self._build = build
        self._built_from: object = None

    @property
    def loadout(self) -> Loadout:
        state = self.state
        charms = tuple([held.charm for held in state.shelf])
        items = state.inventory.active()
        chosen = state.stake, state.machine, state.house_rule
        modifiers = self._modifiers_on(state.floor)
        return Loadout(*chosen, charms, items, state.lasting, modifiers, state.hexes)

    def _modifiers_on(self, floor: int) -> tuple[str, ...]:
        return tuple([one.modifier for one in self.state.modifiers if one.holds_on(floor)])

    @property
    def build(self) -> Build:
        state = self.state
        shelf, owned, running = state.shelf, state.inventory.owned, state.inventory.running
        modifiers = state.modifiers
        rest = state.stake, state.machine, state.house_rule, state.lasting, state.hexes, state.floor
        # Nearly every figure needs the build, so finding that nothing has changed must be quick.
        if self._build is None or self._built_from != (shelf, owned, running, modifiers, rest):
            self._built_from = shelf.copy(), owned.copy(), running.copy(), modifiers.copy(), rest
            loadout = self.loadout
            if self._build is None or self._build.loadout != loadout:
                self._build = build_of(self.rules, loadout)
        return self._build

    def follow_build(self, before: Build) -> None:
        """The floor under way gets the spins and charges that a changed build gives or takes."""
        after = self.build
        self.change_floor(after.spins - before.spins, after.charges - before.charges)

    def change_floor(self, spins: int, charges: int) -> None:
        state = self.state
        if not self.is_paid:
            state.spins_left = max(0, state.spins_left + min(spins, self.room_for_spins))
            state.charges = min(max(0, state.charges + charges), self.rules.tricks.most_charges)

    def has(self, feature: Feature) -> bool:
        return self.rules.has(feature, self.state.machine)

    def lacks(self, feature: Feature) -> Message | None:
        return None if self.has(feature) else _LACKING[feature]

    def dice(self, stream: str, count: int) -> tuple[int, ...]:
        """For the next change to be made."""
        return rng.words(self.state.seed, stream, self.state.draws, count)

    @property
    def is_paid(self) -> bool:
        return self.state.floors_cleared == self.state.floor

    @property
    def is_on_landing(self) -> bool:
        """Or behind one of its doors."""
        return self.state.phase is Phase.LANDING or self.state.room is not None

    @property
    def moment(self) -> Moment:
        if self.is_paid:
            return "landing"
        return "spin" if self.state.phase is Phase.TRICKS else "rest"

    @property
    def last_floor(self) -> int:
        return len(self.rules.floors)

    @property
    def is_won(self) -> bool:
        return self.state.floors_cleared >= self.last_floor

    @property
    def has_true_ending(self) -> bool:
        """Whether winning this run leads under the last floor."""
        stake = self.rules.true_ending_stake
        return stake is not None and self.state.stake >= stake and self.is_finale(self.last_floor)

    def is_finale(self, floor: int) -> bool:
        finale = self.rules.finale
        return bool(finale and floor == self.last_floor >= finale.earliest and self.has("bosses"))

    @property
    def listed_debt(self) -> int:
        """Before stakes, curses and bites. Rewards are shares of this."""
        return self.listed_on(self.state.floor)

    def listed_on(self, floor: int) -> int:
        """The next floor's follows the pays until this one's debt is paid."""
        state, in_table = self.state, self.rules.floor(floor).debt
        if floor == state.floor:
            return max(in_table, state.assessed)
        return max(in_table, self.assessment) if floor == state.floor + 1 else in_table

    @property
    def assessment(self) -> int:
        """It never falls, so there is nothing to gain by playing badly once a debt is covered."""
        return round_figure(self.state.best_stretch) if self.has("assessment") else 0

    def too_many_spins(self, more: int) -> Message | None:
        if more <= self.room_for_spins:
            return None
        return msg_n(
            "A floor allows {count} spin at most.",
            "A floor allows {count} spins at most.",
            self.rules.run.most_spins,
        )

    @property
    def room_for_spins(self) -> int:
        """The cap on a floor's spins makes sure that every floor ends."""
        return max(0, self.rules.run.most_spins - self.state.spins_used - self.state.spins_left)
