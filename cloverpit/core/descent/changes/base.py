"""What every kind of change must provide, and what it may."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.reels import Place
from cloverpit.core.effects import EffectKind
from cloverpit.core.messages import Message, listed

if TYPE_CHECKING:
    from cloverpit.core.descent.firing import Firing
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun

# Between a floor's spins; with the reels stopped and unpaid; after the debt is paid.
Moment: TypeAlias = Literal["rest", "spin", "landing"]
# What the player points at: a face of a strip, a whole reel, or a cell of the window.
Pick: TypeAlias = Literal["face", "reel", "cell"]


class Target(NamedTuple):
    """What a change acts on: places on the strips or in the window, or one thing by its id."""

    places: tuple[Place, ...] = ()
    name: str = ""


class Change(EffectKind):
    moments: ClassVar[frozenset[Moment]] = frozenset(("rest", "spin", "landing"))
    needs_strips: ClassVar[bool] = False
    is_hex: ClassVar[bool] = False

    @abstractmethod
    def make(self, firing: "Firing", target: Target) -> None:
        """Change the run. It is called only if `refusal` gives none."""

    @abstractmethod
    def words(self, rules: "DescentRules") -> Message:
        """Its clause on a card, in lower case, with no full stop."""

    def aimed_words(self, rules: "DescentRules", target: Target) -> Message:
        """The same, once its target is known."""
        return self.words(rules)

    def words_now(self, run: "DescentRun") -> Message:
        """The same, with this run's own figures and names."""
        return self.aimed_words(run.rules, self.aim(run))

    def footnote(self, rules: "DescentRules") -> Message | None:
        """A sentence for the end of its card."""
        return None

    @property
    def picks(self) -> tuple[Pick, ...]:
        """What the player must point at, in order. With none, `aim` gives the target."""
        return ()

    def aim(self, run: "DescentRun") -> Target:
        return Target()

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        """Why it would do nothing, or break a limit."""
        return None

    def idle_reason(self, run: "DescentRun") -> Message | None:
        """Why it is of no use in this run as it stands, whatever it is aimed at."""
        return None

    @property
    def can_rescue(self) -> bool:
        """Whether it might save a floor that has run out of spins."""
        return False


def changes_words(rules: "DescentRules", changes: Iterable[Change]) -> Message:
    return clause(change.words(rules) for change in changes)


def clause(parts: Iterable[Message]) -> Message:
    """It has no words of its own, and so is not extracted for translators."""
    return Message("{parts}", (("parts", listed(parts, "clauses")),))
