"""The effect of a charm that is played by hand."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from cloverpit.core.descent.changes import HandChanges
from cloverpit.core.descent.changes.base import changes_words
from cloverpit.core.descent.effects.base import Effect
from cloverpit.core.messages import Message, msg_n

if TYPE_CHECKING:
    from cloverpit.core.descent.build import Build
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun
    from cloverpit.core.descent.sources import Bound


class Play(Effect):
    kind: Literal["play"]
    does: HandChanges
    uses: Annotated[int, Field(ge=1, le=10)] = 1  # on each floor
    charges: Annotated[int, Field(ge=0, le=30)] = 0

    needs_charm = True

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        """Nothing to do until the player plays it."""

    def trigger_words(self, rules: "DescentRules") -> Message:
        play = msg_n("Play it once a floor", "Play it {count:d} times a floor", self.uses)
        if not self.charges:
            return play
        return msg_n(
            "{play}, for {count:d} charge", "{play}, for {count:d} charges", self.charges, play=play
        )

    def words(self, rules: "DescentRules") -> Message:
        return changes_words(rules, self.does)

    def footnote(self, rules: "DescentRules") -> Message | None:
        return self.does[0].footnote(rules)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return self.does[0].idle_reason(run)
